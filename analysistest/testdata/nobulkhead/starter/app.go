// The handler starts a background service.
package app

import (
	"cases/stub/backend"
	"net/http"
)

type Verifier struct{}

func (v *Verifier) StartInBackground() {
	go backend.Ping("https://api.example/verify")
}

func (v *Verifier) ServeHTTP(w http.ResponseWriter, r *http.Request) { v.StartInBackground() }
