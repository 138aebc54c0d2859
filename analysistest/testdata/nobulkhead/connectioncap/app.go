// The transport caps its connections.
package app

import "net/http"

var web = &http.Client{Transport: &http.Transport{MaxConnsPerHost: 8}}

func Load(ids []string) {
	for _, id := range ids {
		go web.Get("https://api.example/orders" + "/" + id)
	}
}
