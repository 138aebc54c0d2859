// Package contain keeps a fault in the analysis of one package from ending the run.
package contain

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// shownFrames is enough of a stack to find a panic's cause.
const shownFrames = 6

// Panic runs job, and returns its panic, if any, as an error that says where it was raised.
func Panic(job func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error, please report it: %v%s", cause, stack())
		}
	}()
	job()
	return nil
}

// stack describes the panicking stack without addresses, so that output is the same in every run.
func stack() string {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	var text strings.Builder
	for shown, more := 0, true; more && shown < shownFrames; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !strings.HasPrefix(frame.Function, "runtime.") {
			fmt.Fprintf(&text, "\n\tin %s (%s:%d)", path.Base(frame.Function), path.Base(frame.File), frame.Line)
			shown++
		}
	}
	return text.String()
}
