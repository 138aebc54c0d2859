// A goroutine that claims its job first lets one run at a time.
package app

import (
	"net/http"
	"sync"
	"time"
)

var web = &http.Client{Timeout: time.Second}

var running sync.Map

func run(job string) {
	if _, taken := running.LoadOrStore(job, true); taken {
		return
	}
	defer running.Delete(job)
	web.Get("https://jobs.example/" + job)
}

func Trigger(http.ResponseWriter, *http.Request) { go run("backup") }
