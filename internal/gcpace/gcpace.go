// Package gcpace suits the garbage collector to a short process that builds types.
package gcpace

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

const (
	// headroom is how far a small heap may grow between collections. Types stay
	// live to the end of a run, so early collections cost much and free little.
	headroom = 80 << 20
	// leastPercent is how far a large heap may grow.
	leastPercent = 70
	// smallestHeap is the heap size below which the runtime applies no percentage.
	smallestHeap = 4 << 20
)

// Start sets the garbage collector's pace for the process, unless the user has.
var Start = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		repace(struct{}{})
	}
})

// repace runs again after each collection.
func repace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastPercent, int(100*headroom/max(live[0].Value.Uint64(), smallestHeap))))
	runtime.AddCleanup(new(*byte), repace, struct{}{})
}
