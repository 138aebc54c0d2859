// No limit, no deadline and no way out.
package app

import (
	"net"
	"time"

	"cases/stub/backend"
)

func Connect() net.Conn {
	for { // want `unboundedretry/forever`
		conn, err := net.DialTimeout("tcp", "db:5432", time.Second)
		if err == nil {
			return conn
		}
		backend.Pause()
	}
}
