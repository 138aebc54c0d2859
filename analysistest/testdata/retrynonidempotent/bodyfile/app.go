// A file is not rewound.
package app

import (
	"io"
	"net/http"
	"os"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

func Upload(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return retry.Do(func() error { // want `retrynonidempotent/body`
		req, _ := http.NewRequest("PUT", "https://api.example/orders", io.NopCloser(file))
		_, err := client.Do(req)
		return err
	})
}
