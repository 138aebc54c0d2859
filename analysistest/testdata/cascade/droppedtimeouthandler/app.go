// A handler under TimeoutHandler ignores its context.
package app

import (
	"net/http"
	"time"
)

func load(w http.ResponseWriter, r *http.Request) {
	http.Get("https://api.example/orders") // want `cascade/dropped`
}

func Handler() http.Handler {
	return http.TimeoutHandler(http.HandlerFunc(load), 2*time.Second, "slow")
}
