// A constructor builds the server, and a method starts it.
package app

import (
	"net"
	"net/http"
	"time"
)

type App struct{ server *http.Server }

func New(h http.Handler) *App {
	return &App{server: &http.Server{Handler: h, IdleTimeout: time.Minute}} // want `notimeout/server`
}

func (a *App) Run(l net.Listener) error { return a.server.Serve(l) }
