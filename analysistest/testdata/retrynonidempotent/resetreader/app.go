// A reader from out of sight is reset before each attempt.
package app

import (
	"cases/stub/backend"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type Chunk struct {
	data []byte
	next int
}

func (c *Chunk) Reset() { c.next = 0 }

func (c *Chunk) Read(p []byte) (int, error) {
	n := copy(p, c.data[c.next:])
	c.next += n
	return n, nil
}

func Put(url string, input any) (err error) {
	for range 3 {
		var body io.Reader
		if chunk, ok := input.(*Chunk); ok {
			chunk.Reset()
			body = chunk
		}
		req, _ := http.NewRequest(http.MethodPut, url, body)
		if _, err = client.Do(req); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}
