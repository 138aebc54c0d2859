// Each turn points the request at a fallback host that is picked at random.
package app

import (
	"math/rand/v2"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Send(req *http.Request, hosts []string) (resp *http.Response, err error) {
	for range 3 {
		req.URL.Host = hosts[rand.IntN(len(hosts))]
		if resp, err = client.Do(req); err == nil {
			break
		}
	}
	return resp, err
}
