// A loop that takes addresses out of a list until none is left fails over. A stale connection needs no wait.
package app

import (
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"time"
)

type Endpoint struct{ Address string }

func Connect(all []Endpoint) (net.Conn, error) {
	left := make([]Endpoint, len(all))
	copy(left, all)
	for len(left) > 0 {
		endpoint := left[0]
		left = append(left[:0], left[1:]...)
		if conn, err := net.DialTimeout("tcp", endpoint.Address, time.Second); err == nil {
			return conn, nil
		}
	}
	return nil, errors.New("no address answers")
}

func Ping(db *sql.DB) {
	for range 5 {
		if !errors.Is(db.Ping(), driver.ErrBadConn) {
			return
		}
	}
}
