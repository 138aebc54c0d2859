package chance

import (
	"math/rand"
	"sync"
	"time"
)

var (
	mu     sync.Mutex
	source *rand.Rand
)

func init() { source = rand.New(rand.NewSource(time.Now().UnixNano())) }

func Around(d time.Duration) time.Duration {
	mu.Lock()
	defer mu.Unlock()
	return d/2 + time.Duration(source.Int63n(int64(d)))
}
