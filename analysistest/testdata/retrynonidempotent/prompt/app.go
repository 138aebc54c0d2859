// Each turn sends what the user types next.
package app

import (
	"fmt"
	"net/http"
	"net/url"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Login() {
	for {
		var password string
		fmt.Scanln(&password)
		if resp, err := client.PostForm("https://api.example/orders", url.Values{"password": {password}}); err == nil && resp.StatusCode == 200 {
			return
		}
	}
}
