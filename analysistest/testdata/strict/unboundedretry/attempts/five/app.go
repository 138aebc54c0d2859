// Five attempts while a request waits.
package app

import (
	"net/http"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	for range 5 {
		if backend.Ping("https://api.example/orders") == nil {
			return
		}
		backend.Pause()
	}
}
