// The nodes of a cluster are few.
package app

import (
	"encoding/json"
	"io"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Race(topology io.Reader) {
	var cluster struct{ Nodes []string }
	json.NewDecoder(topology).Decode(&cluster)
	for _, node := range cluster.Nodes {
		go web.Get(node)
	}
}
