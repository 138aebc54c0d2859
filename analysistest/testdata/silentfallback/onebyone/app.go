// A failed batch that is done again item by item has no stand-in.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func each(items []string) (failures []error) {
	for _, item := range items {
		_, err := web.Head("https://store.example/" + item)
		failures = append(failures, err)
	}
	return failures
}

func Store(items []string) ([]error, error) {
	response, err := web.Head("https://store.example/batch")
	if err != nil {
		return each(items), nil
	}
	return make([]error, response.ContentLength), nil
}
