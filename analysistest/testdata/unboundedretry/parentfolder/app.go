// A recursion that asks for another path is no retry.
package app

import (
	"net/http"
	"path"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Nearest(folder string) error {
	response, err := web.Get("https://files.example/" + folder)
	if err != nil || response.StatusCode != http.StatusOK {
		return Nearest(path.Dir(folder))
	}
	return response.Body.Close()
}
