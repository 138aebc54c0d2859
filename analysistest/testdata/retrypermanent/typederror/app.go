// A typed error says whether it is temporary.
package app

import (
	"net/http"
	"time"

	"cases/stub/backend"
)

var client = &http.Client{Timeout: time.Second}

type statusError int

func (e statusError) Error() string { return http.StatusText(int(e)) }

func (e statusError) Temporary() bool { return e >= 500 }

func load() error {
	resp, err := client.Get("https://api.example/orders")
	if err != nil {
		return err
	}
	if resp.StatusCode != 200 {
		return statusError(resp.StatusCode)
	}
	return resp.Body.Close()
}

func Load() (err error) {
	for range 3 {
		err = load()
		if t, ok := err.(interface{ Temporary() bool }); !ok || !t.Temporary() {
			break
		}
		backend.Pause()
	}
	return err
}
