// The default client is only what stands in for one that is reported itself.
package app

import "net/http"

type API struct{ client *http.Client }

func (a *API) get(url string) (*http.Response, error) {
	if a.client != nil && url != "" {
		return a.client.Get(url)
	}
	return http.DefaultClient.Get(url)
}

func Fetch(url string) (*http.Response, error) {
	api := &API{client: &http.Client{}} // want `notimeout/http`
	return api.get(url)
}
