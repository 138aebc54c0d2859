// The goroutine has nothing to do with what is received.
package app

import (
	"cases/stub/backend"
	"os"
)

func Reload(signals <-chan os.Signal) {
	for range signals {
		go backend.Ping("https://api.example/settings")
	}
}
