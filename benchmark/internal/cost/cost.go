// Package cost reads what a finished process used.
package cost

import (
	"os"
	"time"
)

// Of returns the CPU time of a process with its children, and the peak memory of the largest, in bytes.
func Of(done *os.ProcessState) (cpu time.Duration, memory int64) {
	return done.UserTime() + done.SystemTime(), peakMemory(done)
}
