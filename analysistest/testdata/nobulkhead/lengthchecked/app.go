// The input's length is checked first.
package app

import (
	"errors"

	"cases/stub/backend"
)

func Check(addresses []string) error {
	if len(addresses) > 10 {
		return errors.New("too many")
	}
	for _, address := range addresses {
		go backend.Ping(address)
	}
	return nil
}
