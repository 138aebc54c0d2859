// A context that is embedded keeps its deadline.
package app

import (
	"context"
	"net/http"
	"time"
)

type call struct {
	context.Context
	user string
}

func Load() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	wrapped := call{ctx, "ann"}
	req, err := http.NewRequestWithContext(wrapped, http.MethodGet, "https://api.example/orders", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
