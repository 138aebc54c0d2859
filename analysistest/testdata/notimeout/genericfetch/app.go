// A generic helper uses the client that it is given.
package app

import (
	"encoding/json"
	"net/http"
)

func fetch[T any](web *http.Client, address string) (T, error) {
	var out T
	resp, err := web.Get(address)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	return out, json.NewDecoder(resp.Body).Decode(&out)
}

func Names() ([]string, error) {
	return fetch[[]string](&http.Client{}, "https://api.example/orders") // want `notimeout/http`
}
