// The request does not wait for the goroutine's attempts.
package app

import (
	"net/http"

	"github.com/avast/retry-go/v4"

	"cases/stub/backend"
)

func Handle(w http.ResponseWriter, r *http.Request) {
	go retry.Do(func() error { return backend.Ping("https://api.example/orders") }, retry.Attempts(10))
}
