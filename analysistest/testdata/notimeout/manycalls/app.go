// Calls through one client are one finding, at the client.
package app

import "net/http"

var api = &http.Client{} // want `notimeout/http`

func Users() (*http.Response, error) { return api.Get("https://api.example/orders" + "/users") }

func Teams() (*http.Response, error) { return api.Get("https://api.example/orders" + "/teams") }
