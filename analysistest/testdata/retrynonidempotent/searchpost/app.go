// A search is sent by POST, and only reads.
package app

import (
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Search(base, index, query string) (resp *http.Response, err error) {
	for range 2 {
		resp, err = client.Post(base+"/"+index+"/_search", "application/json", strings.NewReader(query))
		if err == nil {
			break
		}
	}
	return resp, err
}
