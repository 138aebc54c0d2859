// Bare milliseconds on a server.
package app

import "net/http"

func Serve() error {
	server := &http.Server{ReadTimeout: 5000} // want `notimeout/unit`
	return server.ListenAndServe()
}
