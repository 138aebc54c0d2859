// A constant list.
package app

import "cases/stub/backend"

var regions = []string{"https://eu.example", "https://us.example"}

func Check() {
	for _, region := range regions {
		go backend.Ping(region)
	}
}
