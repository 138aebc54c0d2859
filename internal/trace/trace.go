package trace

import (
	"time"

	"github.com/resilvet/resilvet/internal/ir"
)

// Trace is everything that the engine saw when it ran one package.
type Trace struct {
	Calls []*Call
	// Retries includes the loops that repeat for other reasons; see Shape.
	Retries   []*Retry
	Deadlines []*Deadline
	// Routes are all that are served, whether or not they make a remote call.
	Routes    []*Inbound
	Servers   []*Server
	Clients   []*BuiltClient
	Slips     []*Slip
	Breakers  []*Breaker
	Fallbacks []*Fallback
	// Exposures are the places that only the strict checks ask about.
	Exposures []*Exposure
	// Slots are the interfaces whose methods run under a retry or a deadline.
	Slots []Slot
	// Reaches is set when the package, or one that it imports, can make a remote call or wait.
	Reaches bool
	// Judged identifies the loops whose verdict holds whatever an importer passes in.
	Judged []uint64
	// Abandoned are the functions that went past the work budget.
	Abandoned []ir.Site
}

// Slot says that running Root calls a method of Interface on a value out of sight.
type Slot struct{ Interface, Root ir.Symbol }

// Server is an HTTP server that is started.
type Server struct {
	Name       string
	At, Built  *Path
	ReadHeader Limit
	Read       Limit
	// Local is set for a Unix socket.
	Local bool
	// After is the server that was last started on the way to this one.
	After *Server
}

// BuiltClient is an http.Client as its builder leaves it.
type BuiltClient struct {
	Client
	// HandedOut is set when code out of sight can use it.
	HandedOut bool
	// Used says, once the package has run, whether it was ever used or copied.
	Used func() bool
}

// Slip is a timeout whose unit is wrong.
type Slip struct {
	Kind SlipKind
	// At is where it is used as the timeout called Name.
	At, Written *Path
	Name        string
	// Value is 0 when unknown.
	Value time.Duration
}

// SlipKind says what is wrong with a unit.
type SlipKind uint8

// The unit slips.
const (
	BareNumber SlipKind = iota
	UnitTwice
	UnitAdded
)

// Spawn is the start of a goroutine.
type Spawn struct {
	At    *Path
	Outer *Spawn
	// Each is the loop over an unbounded input that starts it, if any.
	Each *Path
	// PerRequest is set when an inbound request starts it and does not wait for it.
	PerRequest bool
	// Lasting is set for a worker that runs on, and so does not pile up behind a slow call.
	Lasting bool
	// Guard is the limit that is held when it starts.
	Guard *Guard
}

// Guard is a semaphore, pool or lock.
type Guard struct {
	Name  string
	Built *Path
	// Size is 0 when unknown.
	Size int
	// Lock is set for a mutex, behind which goroutines pile up all the same.
	Lock bool
}

// Breaker is a circuit breaker.
type Breaker struct {
	Library string
	Built   *Path
	// Default is set when the library's own trip condition is in force.
	Default string
	// Ratio is set when it trips on a share of failures, after Volume calls at least.
	Ratio  *Path
	Volume int
	// Threshold describes the trip condition.
	Threshold string
	// PerCall is where it is used by the call that made it, and Kept is set if it outlives that call.
	PerCall                 *Path
	Kept                    bool
	Unobserved, NeverResets bool
	// IgnoresServerErrors is a request under it whose 5xx it takes for a success.
	IgnoresServerErrors *Path
}

// Exposure is a wait with no bound that is not itself a remote call.
type Exposure struct {
	Kind ExposureKind
	At   *Path
}

// ExposureKind says what can hang.
type ExposureKind uint8

// What can hang.
const (
	ConnRead ExposureKind = iota
	SSHHandshake
	Subprocess
)
