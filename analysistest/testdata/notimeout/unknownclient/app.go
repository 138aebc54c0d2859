// The client comes from unknown code.
package app

import "net/http"

type API struct{ HTTP *http.Client }

func (a *API) Load() (*http.Response, error) { return a.HTTP.Get("https://api.example/orders") }
