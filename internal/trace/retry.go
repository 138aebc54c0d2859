package trace

import (
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/ir"
)

// Failures is a set of the ways in which a call can fail.
type Failures uint16

// The failures that the engine tries. A gRPC call fails with the matching code.
const (
	Timeout Failures = 1 << iota
	Unavailable
	Refused
	Reset
	Internal
	BadGateway
	GatewayTimeout
	Throttled
	BadRequest
	Unauthenticated
	Forbidden
	NotFound
	Unprocessable
	BreakerOpen
	endOfFailures

	// Transport failures have no response.
	Transport = Timeout | Refused | Reset
	// ServerErrors are the 5xx answers.
	ServerErrors = Unavailable | Internal | BadGateway | GatewayTimeout
	// MaybeApplied are the failures after which the server may have done the work.
	MaybeApplied = Timeout | Reset | ServerErrors
	// Permanent are the answers that do not change when asked again.
	Permanent = BadRequest | Unauthenticated | Forbidden | NotFound | Unprocessable
	// Answers are the failures that come with a status.
	Answers = ServerErrors | Throttled | Permanent
)

var failureFacts = map[Failures]struct {
	status, code int
	name, rpc    string
}{
	Timeout:         {0, 4, "a timeout", "DeadlineExceeded"},
	Refused:         {0, 14, "a refused connection", "Unavailable"},
	Reset:           {0, 14, "a reset connection", "Unavailable"},
	Unavailable:     {503, 14, "503", "Unavailable"},
	Internal:        {500, 13, "500", "Internal"},
	BadGateway:      {502, 14, "502", "Unavailable"},
	GatewayTimeout:  {504, 4, "504", "DeadlineExceeded"},
	Throttled:       {429, 8, "429", "ResourceExhausted"},
	BadRequest:      {400, 3, "400", "InvalidArgument"},
	Unauthenticated: {401, 16, "401", "Unauthenticated"},
	Forbidden:       {403, 7, "403", "PermissionDenied"},
	NotFound:        {404, 5, "404", "NotFound"},
	Unprocessable:   {422, 9, "422", "FailedPrecondition"},
	BreakerOpen:     {0, 2, "an open breaker", "an open breaker"},
}

// Status returns the HTTP status of a single failure, or 0.
func (f Failures) Status() int { return failureFacts[f].status }

// Code returns the gRPC code of a single failure.
func (f Failures) Code() int { return failureFacts[f].code }

// Each yields the single failures in f.
func (f Failures) Each(yield func(Failures) bool) {
	for one := Timeout; one < endOfFailures; one <<= 1 {
		if f&one != 0 && !yield(one) {
			return
		}
	}
}

// Describe lists the failures for a reader: "a timeout or a 5xx".
func (f Failures) Describe(protocol Protocol) string {
	var names []string
	if protocol != GRPC && f&ServerErrors == ServerErrors {
		f &^= ServerErrors
		names = append(names, "a 5xx")
	}
	for one := range f.Each {
		name := failureFacts[one].name
		if protocol == GRPC {
			name = failureFacts[one].rpc
		}
		if !strings.Contains(strings.Join(names, ","), name) {
			names = append(names, name)
		}
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// Shape says what kind of repetition a loop is.
type Shape uint8

const (
	// Retrying repeats the same operation because it failed, and stops when it succeeds.
	Retrying Shape = iota
	// Reconnecting opens a connection again whenever it fails or ends.
	Reconnecting
	// Watching asks again at once after an answer, as a long poll does.
	Watching
	// Periodic waits after success too.
	Periodic
	// Failover tries another address or item.
	Failover
)

// Retry is what one loop, recursion or library does when one operation fails.
type Retry struct {
	// At is the loop, or the call of the library.
	At *Path
	// Library names the library that repeats, and Policy is where it was set up.
	Library string
	Policy  *Path
	// Call is nil when the operation is out of sight; Operation is where it is called.
	Call      *Call
	Operation *Path
	// Step, if set, is the call in the loop that names the retry better than Call does.
	Step *Path
	// Context is the operation's, if it has one; AtHand is the deadline that the loop runs under.
	Context *Context
	AtHand  *Deadline
	// Injected is set when the user's code gave the operation to a dependency's loop.
	Injected bool
	Shape    Shape
	Order    int

	// On are the failures that go round again; Sure is those that provably do.
	On, Sure Failures
	// Broad is set when a failure goes round without having to match something that the engine cannot follow.
	Broad bool
	// Immediate are the failures that go round with no wait.
	Immediate Failures
	Schedule
	// FailureWait is set when a periodic job waits otherwise after a failure than after a success.
	FailureWait bool

	FreshKey, Drained *Path
	// Moves is set when code out of sight may pick another target for each attempt.
	Moves bool
	// Renewed is set when credentials change after a 401.
	Renewed bool
	// Mends is set when something is stored or fetched after a 4xx, before the next attempt.
	Mends bool
	// StatusTest is where the user's code looks at the status or code.
	StatusTest      *Path
	ReadsRetryAfter bool
	// Within is the time after which a library gives up.
	Within Limit
	// Budgeted is set when a budget shared between calls limits it.
	Budgeted bool
	// Default is set for a library's untouched default with its own budget or short waits.
	Default bool
}

// Schedule is how a retry goes on when every attempt fails.
type Schedule struct {
	// Attempts is 0 when unknown or unlimited.
	Attempts  int
	Unlimited bool
	// Timed and Cancellable say that a clock, or a context or channel, can end it.
	Timed, Cancellable bool
	// Waits come between the first attempts. The last one repeats, unless Growing.
	Waits   []Wait
	Growing bool
	// Uneven is set when Waits does not tell all: some attempts follow with none, or other failures wait at random.
	Uneven bool
	// Lead is the wait before the loop's first attempt, if any.
	Lead *Wait
	// UnusedJitter is a random duration that is computed between attempts.
	UnusedJitter *Path
	// Counters identify the variables outside the loop that count its attempts.
	Counters []int32
}

// CountEarlierAttempt adds an attempt that is written out before the loop.
func (s *Schedule) CountEarlierAttempt() {
	if s.Attempts > 0 {
		s.Attempts++
	}
	if s.Lead != nil {
		s.Waits, s.Lead = append([]Wait{*s.Lead}, s.Waits...), nil
	}
}

// Repeats reports whether the same operation runs again because it failed.
func (r *Retry) Repeats() bool { return r.Shape == Retrying || r.Shape == Reconnecting }

// Doubtful reports whether only an answer of some one kind goes round again, though the operation is in
// sight. Such a loop may well be waiting for something. A helper that is given its operation retries whatever that is.
func (r *Retry) Doubtful() bool {
	return !r.Broad && r.Library == "" && (r.Call != nil || r.Operation.Call != nil && r.Operation.Call.Mode == ir.Static)
}

// MayTryOnce reports whether a loop's count is out of sight, and so may be one.
func (r *Retry) MayTryOnce() bool { return r.Library == "" && r.Attempts == 0 && !r.Unlimited }

// MayFailOver reports whether the loop goes on at once, to a target that code out of sight picks anew.
func (r *Retry) MayFailOver() bool { return r.Moves && len(r.Waits) == 0 }

// Site returns where the user's code shows the retry: its loop, or where its library is set up or called.
func (r *Retry) Site() *Path {
	if site := r.Policy.Own(); site != nil {
		return site
	}
	return r.At.Own()
}

// WaitHelper returns the function of the user's own to which a loop leaves its waiting, or nil.
func (r *Retry) WaitHelper() *Path {
	if helper := r.Waits[0].At.Site.Func; helper.Own && helper.Symbol != r.At.Site.Func.Symbol && r.Library == "" {
		return Declaration(helper)
	}
	return nil
}

// Chosen reports whether the user's code has a say in the retry. One that a
// dependency sets up around its own calls is not theirs to mend.
func (r *Retry) Chosen() bool {
	// To lend a dependency a transport is not to ask for its retries.
	asked := r.Operation.Own()
	if r.Call != nil {
		asked = r.Call.At.Own()
	}
	return r.At.Site.Func.Own || r.Policy != nil && r.Policy.Site.Func.Own || r.Injected || asked != nil && !Same(asked, r.At.Own())
}

// Deadlines returns the known deadline over all attempts and that of each. Either may be nil.
func (r *Retry) Deadlines() (overall, each *Deadline) {
	if r.AtHand != nil {
		overall = r.AtHand.Tightest()
	}
	if r.Call != nil {
		overall = Sooner(overall, r.Call.Write)
	}
	if r.Context == nil {
		return overall, nil
	}
	for d := range r.Context.Deadline.Outward() {
		if d.Order < r.Order {
			overall = Sooner(overall, d)
		} else if r.On&Timeout != 0 {
			each = Sooner(each, d)
		}
	}
	return overall, each
}

// Interruptible reports whether the operation's context can end while the retry waits.
func (r *Retry) Interruptible() bool {
	ctx := r.Context
	if ctx == nil || ctx.Placeholder {
		return false
	}
	for cancel := ctx.Cancel; cancel != nil; cancel = cancel.Outer {
		if cancel.Order < r.Order {
			return true
		}
	}
	// A context that a library keeps in a field is not one that this code could wait on.
	for each := range r.Operation.Outward() {
		if each.Site.Func.Own && each.Call != nil && (slices.Contains(each.Call.Params, ir.Context) || slices.Contains(each.Call.Params, ir.Request)) {
			return !ctx.Origin.Endless()
		}
	}
	return ctx.Origin == HTTPInbound || ctx.Origin == RPCInbound || r.Call == nil && ctx.Origin == OutOfSight
}

// Wait is the pause between two attempts.
type Wait struct {
	At *Path
	// Written is where the duration stands.
	Written  *Path
	Known    bool
	Min, Max time.Duration
	Jitter   Jitter
	// Deaf is set for time.Sleep, which no context can end.
	Deaf       bool
	Overflowed bool
}

// Jitter is the random part of a wait.
type Jitter uint8

// What is known of a wait's random part.
const (
	NoJitter Jitter = iota
	// UnknownJitter is for a wait that comes from code out of sight.
	UnknownJitter
	Jittered
	// Collapsed randomness always gives the same number.
	Collapsed
	// Seeded randomness gives the same numbers in every process.
	Seeded
)

// TotalWait returns the most that a retry with a known count waits in all.
func (r *Retry) TotalWait() (time.Duration, bool) {
	var total time.Duration
	for i := 0; i < r.Attempts-1 && len(r.Waits) > 0; i++ {
		wait := r.Waits[min(i, len(r.Waits)-1)]
		if !wait.Known || total+wait.Max < total {
			return total, false
		}
		total += wait.Max
	}
	return total, r.Attempts > 0
}
