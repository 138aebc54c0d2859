// A policy of the resilience package has a retry budget.
package app

import (
	"net/http"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

var web = resiliencehttp.NewClient(resilience.MustNew(resilience.Config{Name: "stock", Retry: resilience.Retry{Attempts: 3}}))

func Load() (*http.Response, error) { return web.Get("https://api.example/orders") }
