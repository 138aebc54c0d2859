// The caller's default is a stand-in, and no kept value.
package app

import (
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func first(list []string) string {
	if len(list) > 0 {
		return list[0]
	}
	return ""
}

type Reader struct{ seen map[string]string }

func (r *Reader) Lookup(u string, otherwise ...string) (string, error) {
	if v, ok := r.seen[u]; ok {
		return v, nil
	}
	resp, err := client.Get(u)
	if err != nil {
		return first(otherwise), nil // want `silentfallback/silent`
	}
	defer resp.Body.Close()
	b, err := io.ReadAll(resp.Body)
	if err != nil {
		return "", err
	}
	r.seen[u] = string(b)
	return string(b), nil
}
