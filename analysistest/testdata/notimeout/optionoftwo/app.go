// An option out of sight may be given the client beside a nil.
package app

import "net/http"

type Cloud struct{}

func Document(url string, options ...func(*Cloud, *http.Client)) error {
	client := &http.Client{}
	for _, option := range options {
		option(nil, client)
	}
	_, err := client.Get(url)
	return err
}
