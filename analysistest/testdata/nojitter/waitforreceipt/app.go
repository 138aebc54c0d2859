// A function that says it waits, and goes on only for one answer, is a poll.
package app

import (
	"errors"
	"time"
)

var ErrNotFound = errors.New("not found")

type Chain interface{ Receipt(id string) error }

func WaitForReceipt(chain Chain, id string) (err error) {
	for range 10 {
		if err = chain.Receipt(id); !errors.Is(err, ErrNotFound) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
