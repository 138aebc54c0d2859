// A failover sends the drained buffer to the next address.
package app

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Save(hosts []string, doc map[string]string) (err error) {
	var body bytes.Buffer
	json.NewEncoder(&body).Encode(doc)
	for _, host := range hosts { // want `retrynonidempotent/body`
		if _, err = client.Post(host, "application/json", &body); err == nil {
			return nil
		}
	}
	return err
}
