// The clock's low bits are random enough.
package app

import (
	"time"

	"cases/stub/backend"
)

func Load() (err error) {
	for range 5 {
		if err = backend.Ping("https://api.example/orders"); err == nil {
			break
		}
		time.Sleep(time.Second + time.Duration(time.Now().Nanosecond()%500)*time.Millisecond)
	}
	return err
}
