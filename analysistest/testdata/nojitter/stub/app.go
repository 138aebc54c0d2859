// The operation is a stub.
package main

import (
	"errors"
	"time"
)

func callService() error { return errors.New("unavailable") }

func main() {
	for i := range 3 {
		if err := callService(); err == nil {
			break
		}
		time.Sleep(time.Duration(i+1) * time.Second) // want `nojitter/fixed`
	}
}
