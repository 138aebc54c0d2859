// http.Get has neither a timeout nor a context.
package app

import "net/http"

func Health() error {
	resp, err := http.Get("https://api.example/orders") // want `notimeout/http`
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
