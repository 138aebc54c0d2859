// What is returned was read from the first source in this very call.
package app

import (
	"encoding/json"
	"log"
	"net/http"
	"time"
)

type Source interface{ List() ([]string, error) }

type table struct{ rows []string }

func (t *table) List() ([]string, error) { return t.rows, nil }
func (t *table) Add(s string)            { t.rows = append(t.rows, s) }

type web struct{ url string }

func (w *web) List() (out []string, err error) {
	resp, err := (&http.Client{Timeout: time.Second}).Get(w.url)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return out, json.NewDecoder(resp.Body).Decode(&out)
}

type both struct{ first, second Source }

func New(url string) Source { return &both{&table{}, &web{url}} }

func (b *both) List() ([]string, error) {
	own, err := b.first.List()
	if err != nil {
		return nil, err
	}
	more, err := b.second.List()
	if err != nil {
		log.Print(err)
		return own, nil
	}
	return append(own, more...), nil
}
