// The handler hands its work to a bounded queue.
package app

import (
	"net/http"

	"cases/stub/backend"
)

var jobs = make(chan string, 100)

func Handle(w http.ResponseWriter, r *http.Request) { jobs <- r.FormValue("url") }

func Work() {
	for job := range jobs {
		backend.Ping(job)
	}
}
