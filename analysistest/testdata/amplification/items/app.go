// A loop over items is no layer.
package app

import (
	"log"

	"github.com/hashicorp/go-retryablehttp"
)

func Sync(addresses []string) {
	for _, address := range addresses {
		if _, err := retryablehttp.Get(address); err != nil {
			continue
		}
		log.Print(address)
	}
}
