// An idle timer, reset as data arrives, cancels the download.
package app

import (
	"context"
	"io"
	"net/http"
	"time"
)

func Download(to io.Writer) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	idle := time.AfterFunc(30*time.Second, func() { cancel() })
	req, _ := http.NewRequestWithContext(ctx, "GET", "https://api.example/orders", nil)
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	for err == nil {
		idle.Reset(30 * time.Second)
		_, err = io.CopyN(to, resp.Body, 1<<16)
	}
	return err
}
