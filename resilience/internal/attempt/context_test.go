package attempt

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// Whether or not Done was asked for first, a Context must end like a standard one.
func TestEndsLikeAStandardContext(t *testing.T) {
	errLeft := errors.New("the caller left")
	for name, act := range map[string]func(end func(), cancelParent context.CancelCauseFunc){
		"still running":    func(func(), context.CancelCauseFunc) { time.Sleep(time.Second - 1) },
		"deadline":         func(func(), context.CancelCauseFunc) { time.Sleep(time.Second) },
		"ended":            func(end func(), _ context.CancelCauseFunc) { end() },
		"ended, then late": func(end func(), _ context.CancelCauseFunc) { end(); time.Sleep(time.Hour) },
		"parent cancelled": func(_ func(), cancel context.CancelCauseFunc) { cancel(errLeft) },
	} {
		for _, armFirst := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				parent, cancelParent := context.WithCancelCause(t.Context())
				defer cancelParent(nil)
				want, cancel := context.WithTimeout(parent, time.Second)
				defer cancel()
				ctx := New(parent, time.Now().Add(time.Second))
				var got context.Context = ctx
				if armFirst {
					child, cancelChild := context.WithCancel(ctx)
					defer cancelChild()
					got = child
				}

				act(func() { cancel(); ctx.End() }, cancelParent)
				synctest.Wait()

				if context.Cause(got) != context.Cause(want) || got.Err() != want.Err() || isDone(got) != isDone(want) {
					t.Errorf("%s, armed first %v: got %v (%v), want %v (%v)", name, armFirst, got.Err(), context.Cause(got), want.Err(), context.Cause(want))
				}
			})
		}
	}
}

func isDone(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return true
	default:
		return false
	}
}

func TestDeadlineIsTheEarlierOne(t *testing.T) {
	soon := time.Now().Add(time.Hour)
	later := soon.Add(time.Hour)
	for _, pair := range [][2]time.Time{{soon, later}, {later, soon}, {soon, {}}, {{}, soon}} {
		if got, ok := New(New(t.Context(), pair[0]), pair[1]).Deadline(); !ok || !got.Equal(soon) {
			t.Errorf("%v gives %v", pair, got)
		}
	}
}
