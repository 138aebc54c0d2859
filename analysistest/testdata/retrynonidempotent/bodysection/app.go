// Each attempt reads its own section of the file.
package app

import (
	"io"
	"net/http"
	"os"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Upload(file *os.File, size int64) (err error) {
	for range 3 {
		req, _ := http.NewRequest("PUT", "https://api.example/orders", io.NewSectionReader(file, 0, size))
		if _, err = client.Do(req); err == nil {
			break
		}
	}
	return err
}
