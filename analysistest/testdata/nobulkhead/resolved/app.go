// A name has few addresses.
package app

import (
	"cases/stub/backend"
	"net"
)

func Race(host string) error {
	addresses, err := net.LookupHost(host)
	if err != nil {
		return err
	}
	for _, address := range addresses {
		go backend.Ping("https://" + address)
	}
	return nil
}
