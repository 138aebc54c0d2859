//go:build go1.22

package awkward

import "time"

func eachTurn(later func(func())) {
	for i := range 3 {
		later(func() { time.Sleep(time.Duration(i)) })
	}
}
