// The client is given to a dependency.
package app

import (
	"net/http"

	"github.com/go-resty/resty/v2"
)

func API() *resty.Client {
	return resty.NewWithClient(&http.Client{}) // want `notimeout/client`
}
