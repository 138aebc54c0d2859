//go:build !unix

package cost

import "os"

// peakMemory is 0 where the system does not report it.
func peakMemory(*os.ProcessState) int64 { return 0 }
