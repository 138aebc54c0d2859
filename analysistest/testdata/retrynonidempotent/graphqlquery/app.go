// A GraphQL query only reads.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Viewer() (err error) {
	body, _ := json.Marshal(map[string]string{"query": "query { viewer { login } }"})
	for range 3 {
		if _, err = client.Post("https://api.example/graphql", "application/json", bytes.NewReader(body)); err == nil {
			return nil
		}
	}
	return err
}
