// A balancer picks another host for each turn of the outer loop.
package app

import (
	"cases/stub/backend"
	"errors"
)

type Balancer interface{ Pick() string }

func get(url string) (err error) {
	for range 3 {
		if err = backend.Ping(url); err == nil {
			break
		}
		backend.Pause()
	}
	return err
}

func Fetch(hosts Balancer) error {
	for {
		host := hosts.Pick()
		if host == "" {
			return errors.New("no host is left")
		}
		if get("https://"+host) == nil {
			return nil
		}
	}
}
