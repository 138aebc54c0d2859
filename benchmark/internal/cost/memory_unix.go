//go:build unix

package cost

import (
	"os"
	"runtime"
	"syscall"
)

func peakMemory(done *os.ProcessState) int64 {
	peak := int64(done.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
