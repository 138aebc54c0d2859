// TimeoutHandler is given a bare number.
package app

import "net/http"

func Limit(h http.Handler) http.Handler {
	return http.TimeoutHandler(h, 30, "slow") // want `notimeout/unit`
}
