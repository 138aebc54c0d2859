package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{"github.com/prometheus/client_golang/prometheus/promhttp"},
		Rest: func(c *call) *val {
			next := c.Arg(1)
			switch {
			case strings.HasPrefix(c.Call.Method, "InstrumentRoundTripper"):
				return newRoundTripper(func(c *call, request *val) *val { return roundTrip(c, next, request) })
			case strings.HasPrefix(c.Call.Method, "Instrument"):
				return handlerFunc(func(c *call, w, request *val) { serveHTTP(c, next, w, request) })
			}
			return nil
		},
	})
}
