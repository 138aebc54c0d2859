package sample

import "net/http"

func Fetch(url string) (*http.Response, error) {
	return http.Get(url) // want notimeout/http "GET"
}
