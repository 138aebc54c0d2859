// One lasting worker runs for each entry of the configuration.
package app

import (
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

type ShopConfig interface{ URL() string }

func Start(configs []ShopConfig) {
	for _, entry := range configs {
		go watch(entry.URL())
	}
}

func watch(url string) {
	for {
		web.Get(url)
		time.Sleep(time.Minute)
	}
}
