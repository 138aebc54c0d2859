package resilience

import (
	"sync/atomic"
	"time"
)

// A KillSwitch lets an operator or a flag service stop all calls to a
// dependency. The zero value lets calls through until it is set. It is safe
// for concurrent use, and several policies may share one.
type KillSwitch struct {
	// KilledByDefault is the safe position: the one in force before the first
	// Set, and once the last is older than MaxAge.
	KilledByDefault bool
	// MaxAge is how long a Set holds, so that losing the flag service returns
	// the switch to its safe position. Default for ever.
	MaxAge time.Duration

	setting atomic.Pointer[switchSetting]
}

type switchSetting struct {
	killed bool
	at     time.Time
}

// Set stops or resumes calls. Attempts already running go on.
func (k *KillSwitch) Set(killed bool) {
	k.setting.Store(&switchSetting{killed, time.Now()})
}

// Killed reports whether calls are stopped.
func (k *KillSwitch) Killed() bool {
	s := k.setting.Load()
	if s == nil || k.MaxAge > 0 && time.Since(s.at) > k.MaxAge {
		return k.KilledByDefault
	}
	return s.killed
}
