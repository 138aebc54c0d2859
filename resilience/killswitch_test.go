package resilience_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/resilvet/resilvet/resilience"
)

func TestKillSwitchReturnsToItsSafePosition(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := &resilience.KillSwitch{KilledByDefault: true, MaxAge: time.Minute}
		p := policy(resilience.Config{KillSwitch: k})
		wantReason(t, do(t, p, succeed), resilience.ReasonKilled)
		k.Set(false)
		time.Sleep(time.Minute)
		wantIs(t, do(t, p, succeed), nil)
		time.Sleep(time.Nanosecond)
		wantReason(t, do(t, p, succeed), resilience.ReasonKilled)
	})
}

func TestKillSwitchEndsRetries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := new(resilience.KillSwitch)
		time.AfterFunc(ms, func() { k.Set(true) })
		attempts := newTimeline()
		err := do(t, policy(resilience.Config{KillSwitch: k, Idempotent: true, Retry: steady(5)}), attempts.play(failWith(errDown)))
		wantReason(t, err, resilience.ReasonKilled)
		attempts.want(t, 200*ms, 0)
	})
}
