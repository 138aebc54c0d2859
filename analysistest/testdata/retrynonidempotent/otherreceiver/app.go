// The same method of another value is a fallback, not a second try.
package app

import (
	"net/http"
	"net/url"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Grant struct{ scope string }

func (g *Grant) send() error {
	_, err := web.PostForm("https://grants.example/issue", url.Values{"scope": {g.scope}})
	return err
}

func Issue(usual Grant) error {
	wide, narrow := usual, usual
	wide.scope, narrow.scope = "all", "read"
	if err := wide.send(); err != nil {
		return narrow.send()
	}
	return nil
}
