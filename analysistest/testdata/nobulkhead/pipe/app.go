// A handler that reads a pipe waits for the goroutine that writes it.
package app

import (
	"io"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Show(w http.ResponseWriter, r *http.Request) {
	reader, writer := io.Pipe()
	go func() {
		response, err := web.Get("https://blog.example/feed")
		if err == nil {
			err = response.Write(writer)
		}
		writer.CloseWithError(err)
	}()
	io.Copy(w, reader)
}
