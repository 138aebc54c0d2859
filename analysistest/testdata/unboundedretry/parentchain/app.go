// A recursion that cannot tell a failure from an answer does not retry.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type Folder struct{ Parent *Folder }

func load(*Folder) *Folder {
	response, err := web.Get("https://folders.example/")
	if err != nil {
		return &Folder{Parent: &Folder{}}
	}
	response.Body.Close()
	return &Folder{}
}

func Root(folder *Folder) *Folder {
	if parent := load(folder).Parent; parent != nil {
		return Root(parent)
	}
	return folder
}
