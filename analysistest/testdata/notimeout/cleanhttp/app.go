// cleanhttp's clients have no timeout.
package app

import (
	"net/http"

	"github.com/hashicorp/go-cleanhttp"
)

func Load() (*http.Response, error) {
	return cleanhttp.DefaultPooledClient().Get("https://api.example/orders") // want `notimeout/http`
}
