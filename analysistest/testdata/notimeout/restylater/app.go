// resty's timeout is set by a later statement, in a constructor.
package app

import (
	"time"

	"github.com/go-resty/resty/v2"
)

type API struct{ rest *resty.Client }

func New(timeout time.Duration) *API {
	a := &API{rest: resty.New()}
	a.rest.SetTimeout(timeout)
	return a
}

func (a *API) Load() { a.rest.R().Get("https://api.example/orders") }
