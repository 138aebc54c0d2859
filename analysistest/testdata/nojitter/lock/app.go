// Taking a lock is no retry.
package app

import (
	"sync"
	"sync/atomic"
	"time"
)

func Acquire(mu *sync.Mutex) {
	for !mu.TryLock() {
		time.Sleep(10 * time.Millisecond)
	}
}

func Claim(taken *atomic.Bool) {
	for !taken.CompareAndSwap(false, true) {
		time.Sleep(time.Millisecond)
	}
}
