// Each attempt goes to another address.
package app

import "cases/stub/backend"

func Load(hosts []string) (err error) {
	for attempt := range 5 {
		if err = backend.Ping(hosts[attempt%len(hosts)]); err == nil {
			break
		}
	}
	return err
}
