package api

import (
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Load() error {
	resp, err := client.Get("https://api.example/orders")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 {
		return fmt.Errorf("load: %s", resp.Status)
	}
	return nil
}
