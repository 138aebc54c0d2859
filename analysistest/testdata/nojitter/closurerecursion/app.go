// A closure calls itself.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() error {
	var try func(int) error
	try = func(n int) error {
		if err := backend.Ping("https://api.example/orders"); err == nil || n == 4 {
			return err
		}
		time.Sleep(time.Second << n) // want `nojitter/fixed`
		return try(n + 1)
	}
	return try(0)
}
