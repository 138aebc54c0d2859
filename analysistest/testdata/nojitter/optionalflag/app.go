// One constructor makes a jittered retrier and a plain one.
package main

import (
	"cases/nojitter/optionalflag/again"
	"cases/stub/backend"
)

func ping() error { return backend.Ping("https://api.example/orders") }

func main() {
	again.New(again.WithJitter()).Do(ping)
	again.New().Do(ping) // want `nojitter/fixed`
}
