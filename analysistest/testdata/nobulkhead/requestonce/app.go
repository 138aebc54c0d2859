// The first request starts the one goroutine.
package app

import (
	"net/http"
	"sync"

	"cases/stub/backend"
)

var warm sync.Once

func Handle(w http.ResponseWriter, r *http.Request) {
	warm.Do(func() { go backend.Ping("https://api.example/orders") })
}
