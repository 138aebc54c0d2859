// A map holds a client for each tenant, all with a timeout.
package app

import (
	"net/http"
	"time"
)

var clients = map[string]*http.Client{}

func of(tenant string) *http.Client {
	if clients[tenant] == nil {
		clients[tenant] = &http.Client{Timeout: 5 * time.Second}
	}
	return clients[tenant]
}

func Load(tenant string) (*http.Response, error) { return of(tenant).Get("https://api.example/orders") }
