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
	// A heap may triple between collections, but grows by leastRoom at least and by mostRoom
	// at most. Types stay live to the end of a run, so early collections cost much and free little.
	leastRoom, mostRoom = 80 << 20, 200 << 20
	// leastPercent is how far a large heap may grow nonetheless.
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
	size := max(live[0].Value.Uint64(), smallestHeap)
	room := min(max(2*size, leastRoom), mostRoom)
	debug.SetGCPercent(max(leastPercent, int(100*room/size)))
	runtime.AddCleanup(new(*byte), repace, struct{}{})
}
