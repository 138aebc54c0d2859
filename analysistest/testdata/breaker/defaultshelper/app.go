// Another package's settings leave the trip condition out.
package app

import (
	"github.com/sony/gobreaker/v2"

	"cases/breaker/defaultshelper/policy"
)

type Client struct {
	guard *gobreaker.TwoStepCircuitBreaker[int]
}

func New() *Client {
	return &Client{gobreaker.NewTwoStepCircuitBreaker[int](policy.For("stock"))} // want `breaker/defaults`
}
