// A periodic job reads each answer to its end.
package app

import (
	"archive/tar"
	"context"
	"io"
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func count(url string) (int, error) {
	resp, err := client.Get(url)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	archive, n := tar.NewReader(resp.Body), 0
	for {
		_, err := archive.Next()
		if err == io.EOF {
			return n, nil
		}
		if err != nil {
			return 0, err
		}
		n++
	}
}

func Report(ctx context.Context, url string) {
	for {
		if n, err := count(url); err == nil {
			log.Print(n)
		}
		select {
		case <-time.After(10 * time.Second):
		case <-ctx.Done():
			return
		}
	}
}
