// The goroutine sets the flag that the handler tests.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Admin struct{ copying bool }

func (a *Admin) Copy(w http.ResponseWriter, r *http.Request) {
	if a.copying {
		http.Error(w, "busy", http.StatusConflict)
		return
	}
	go func() {
		a.copying = true
		web.Get("https://store.example/all")
		a.copying = false
	}()
}
