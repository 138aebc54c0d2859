// A GraphQL mutation writes.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Star() (err error) {
	for range 3 { // want `retrynonidempotent/nokey`
		if _, err = client.Post("https://api.example/graphql", "application/json", strings.NewReader(`{"query":"mutation { addStar { id } }"}`)); err == nil {
			return nil
		}
	}
	return err
}
