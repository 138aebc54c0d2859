// One file of five imports "testing" for a hook, and the rest is still checked.
package app

import "net/http"

func Serve() error {
	return http.ListenAndServe(address, nil) // want `notimeout/server`
}
