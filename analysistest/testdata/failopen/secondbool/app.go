// A second result says that no answer was had, and the caller denies.
package app

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func certIsRevoked(responders []string) (revoked, known bool, err error) {
	for _, u := range responders {
		resp, err := client.Post(u, "text/plain", nil)
		if err != nil {
			continue
		}
		resp.Body.Close()
		return resp.StatusCode != 200, true, nil
	}
	return false, false, nil
}

func Accept(responders []string) bool {
	revoked, known, err := certIsRevoked(responders)
	return err == nil && known && !revoked
}
