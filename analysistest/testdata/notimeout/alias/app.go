// The client's type has an alias.
package app

import "net/http"

type web = http.Client

func Load() (*http.Response, error) {
	return (&web{}).Get("https://api.example/orders") // want `notimeout/http`
}
