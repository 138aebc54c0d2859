// A function that is named for errors is not given as what is retried.
package app

import (
	"time"
)

type Network interface{ ProcessErrors() error }

func Track(network Network) {
	for range 3 {
		if network.ProcessErrors() == nil {
			break
		}
		time.Sleep(time.Second) // want `retries of the operation wait.*nojitter/fixed`
	}
}
