// The policy of the resilience transport comes from the caller, and may set the timeout.
package app

import (
	"net/http"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencehttp"
)

func NewClient(policy *resilience.Policy) *http.Client {
	return &http.Client{Transport: &resiliencehttp.Transport{Policy: policy}}
}
