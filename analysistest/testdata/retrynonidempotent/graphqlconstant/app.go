// A GraphQL query is a constant in a struct.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"

	"github.com/avast/retry-go/v4"
)

var client = &http.Client{Timeout: time.Second}

const viewer = `
query Viewer { viewer { login } }`

type operation struct {
	Query string `json:"query"`
}

func run(endpoint, query string) error {
	body, _ := json.Marshal(operation{query})
	return retry.Do(func() error {
		_, err := client.Post(endpoint, "application/json", bytes.NewReader(body))
		return err
	})
}

func Viewer(endpoint string) error { return run(endpoint, viewer) }
