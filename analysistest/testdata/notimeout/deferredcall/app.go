// A deferred call can hang as well.
package app

import "net/http"

func Run(work func()) {
	defer http.Post("https://api.example/orders", "application/json", nil) // want `notimeout/http`
	work()
}
