// Several calls through the default client are one finding.
package app

import (
	"net/http"
	"net/url"
)

func Sync(form url.Values) {
	http.Head("https://api.example/orders") // want `notimeout/http`
	http.PostForm("https://api.example/orders", form)
	http.DefaultClient.Get("https://api.example/orders")
}
