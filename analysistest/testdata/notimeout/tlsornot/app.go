// Bare starters on different branches are one server, and one finding.
package app

import "net/http"

func Serve(cert, key string) error {
	if cert == "" {
		return http.ListenAndServe(":8080", nil) // want `notimeout/server`
	}
	return http.ListenAndServeTLS(":8080", cert, key, nil)
}

func Metrics() error {
	return http.ListenAndServe(":9090", nil) // want `notimeout/server`
}
