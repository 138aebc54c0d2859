// A method stores the handler, and nothing stores a timeout.
package main

import "net/http"

type App struct{ server http.Server }

func (a *App) start(h http.Handler) {
	a.server.Handler = h
	go a.server.ListenAndServeTLS("cert", "key")
}

func main() {
	app := new(App) // want `notimeout/server`
	app.start(nil)
}
