// A directive for another rule does not apply.
package app

import "net/http"

func Load() {
	//resilvet:ignore nojitter one client only
	http.Get("https://api.example/orders") // want `notimeout/http`
}
