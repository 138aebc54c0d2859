// A URL put together from variables is shown with no doubled slashes.
package app

import (
	"fmt"
	"net/http"
	"path"
	"strings"
)

var Host, Base = "localhost:8080", "/"

func Configure(host, base string) { Host, Base = host, base }

func Probe(secure bool) {
	scheme := "http"
	if secure {
		scheme = "https"
	}
	prefix := strings.TrimRight(path.Join("/", Base, "/"), "/") + "/"
	http.Get(fmt.Sprintf("%s://%s%shealth", scheme, Host, prefix)) // want `^GET (/\*)?/health .*notimeout/http`
}
