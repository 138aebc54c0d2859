package runtimecheck

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// A site is the line of the program that made a call.
type site struct {
	function, file string
	line           int
}

// callSite returns the nearest caller in the program's own code or, if the
// goroutine has none, in a dependency.
func callSite() site {
	var pcs [64]uintptr
	frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs[:])])
	var inDependency site
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if isPlumbing(frame) {
			continue
		}
		at := site{frame.Function, frame.File, frame.Line}
		if !strings.Contains(frame.File, "@v") && !strings.Contains(frame.File, "/vendor/") {
			return at
		}
		if inDependency == (site{}) {
			inDependency = at
		}
	}
	return inDependency
}

var plumbingPackages = []string{"runtime", "sync", "net/http", "google.golang.org/grpc", "github.com/resilvet/resilvet/resilience"}

// isPlumbing reports whether the frame only carries a call that another made.
func isPlumbing(frame runtime.Frame) bool {
	if strings.HasSuffix(frame.Function, ".RoundTrip") || strings.HasSuffix(frame.File, ".pb.go") {
		return true
	}
	for _, path := range plumbingPackages {
		if rest, ok := strings.CutPrefix(frame.Function, path); ok && strings.IndexAny(rest, "./") == 0 {
			return !strings.HasSuffix(frame.File, "_test.go")
		}
	}
	return false
}

func (s site) relativeFile() string {
	if dir, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(dir, s.file); err == nil {
			return filepath.ToSlash(relative)
		}
	}
	return s.file
}

// A goroutineID ties a call to its retry, and to the request being served, when
// no context does: that is the very mistake being looked for.
type goroutineID uint64

func currentGoroutine() goroutineID {
	var buffer [32]byte
	header := buffer[:runtime.Stack(buffer[:], false)] // "goroutine 12 [running]:"
	number, _, _ := bytes.Cut(bytes.TrimPrefix(header, []byte("goroutine ")), []byte(" "))
	id, _ := strconv.ParseUint(string(number), 10, 64)
	return goroutineID(id)
}
