// A state that the goroutine resets, or a flag that is read through a method, lets one run at a time.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Jobs struct {
	state   string
	running bool
}

func (j *Jobs) Sync(w http.ResponseWriter, r *http.Request) {
	if j.state == "syncing" {
		return
	}
	j.state = "syncing"
	go func() {
		web.Head("https://api.example/sync")
		j.state = "idle"
	}()
}

func (j *Jobs) Running() bool { return j.running }

func (j *Jobs) Backup(w http.ResponseWriter, r *http.Request) {
	if j.Running() {
		return
	}
	go func() {
		j.running = true
		web.Head("https://api.example/backup")
		j.running = false
	}()
}
