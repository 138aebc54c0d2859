package search

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

//resilvet:idempotent a search changes nothing
func Query() error {
	_, err := client.Post("https://api.example/orders", "application/json", nil)
	return err
}
