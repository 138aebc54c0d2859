package awkward

// static int answer(void) { return 42; }
import "C"

import "time"

type handle struct {
	code C.int
	wait time.Duration
}

func native() time.Duration { return time.Duration(C.answer()) }

func (h *handle) Wait() time.Duration { return h.wait }

func open() *handle { return &handle{1, time.Second} }
