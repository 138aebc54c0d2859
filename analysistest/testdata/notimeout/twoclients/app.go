// Two clients are two causes.
package app

import "net/http"

var billing = &http.Client{}  // want `notimeout/http`
var search = new(http.Client) // want `notimeout/http`

func Bill() (*http.Response, error) { return billing.Get("https://api.example/orders") }

func Search() (*http.Response, error) { return search.Get("https://api.example/orders") }
