// The wait is a field that nothing sets.
package main

import (
	"time"

	"cases/stub/backend"
)

type loader struct{ wait time.Duration }

func (l loader) load() {
	for range 5 { // want `unboundedretry/nowait`
		if backend.Ping("https://api.example/orders") == nil {
			break
		}
		time.Sleep(l.wait)
	}
}

func main() { loader{}.load() }
