// crypto/rand fills the bytes that make the wait.
package app

import (
	"crypto/rand"
	"encoding/binary"
	"time"

	"cases/stub/backend"
)

func spread(d time.Duration) time.Duration {
	var b [8]byte
	if _, err := rand.Read(b[:]); err != nil {
		return d
	}
	return d/2 + time.Duration(binary.BigEndian.Uint64(b[:])%uint64(d/2))
}

func Load() (err error) {
	for range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(spread(time.Second))
	}
	return err
}
