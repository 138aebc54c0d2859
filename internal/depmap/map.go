// Package depmap is the map of a program's outbound calls: what protects each
// one, and how deadlines and retries add up from an entry point to the last hop.
package depmap

import (
	"github.com/resilvet/resilvet/internal/trace"
)

// Version is that of the JSON form.
const Version = 1

// Map is the whole report, and its JSON form. Complete works out Chains,
// Dependencies, Limiters, Faults and Unverified from the rest.
type Map struct {
	Version      int           `json:"version"`
	Calls        []*Call       `json:"calls"`
	Chains       []*Chain      `json:"chains"`
	Dependencies []*Dependency `json:"dependencies"`
	Limiters     []*Limiter    `json:"limiters"`
	Faults       []Fault       `json:"faults"`
	// Handlers are all the routes and gRPC methods that are served, whether or not they make a call.
	Handlers []Entry `json:"handlers"`
	// Skipped is the code that was not analysed; Unverified repeats it among the other gaps.
	Skipped    []Gap `json:"skipped"`
	Unverified []Gap `json:"unverified"`
}

// Place is a line of source. In a Survey, File is an import path and a base name.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// Call is one call site.
type Call struct {
	// ID is the same in every checkout, and differs between modules.
	ID string `json:"id"`
	Place
	Column   int    `json:"column"`
	Package  string `json:"package"`
	Function string `json:"function"`
	// SourceURL, if set, is what the paths of this call's files are appended to in a link.
	SourceURL string         `json:"source_url,omitempty"`
	Protocol  trace.Protocol `json:"protocol"`
	// Method is "unknown", or lists the methods sent from here.
	Method     string `json:"method"`
	Dependency string `json:"dependency"`
	// Timeout is Timeouts.Total.Value.
	Timeout Span `json:"timeout"`
	Protection
	Fallbacks []Fallback `json:"fallbacks"`
	// OnFailure is "open" if any caller carries on without an answer, and else "closed".
	OnFailure string `json:"on_failure"`
	// Latency and Requests are the worst over Reaches, for one inbound request.
	Latency  Span          `json:"worst_latency"`
	Requests Count         `json:"worst_requests"`
	Reaches  []*Reach      `json:"reaches"`
	Observed []Observation `json:"observed,omitempty"`
}

// Protection is what guards a call along one path.
type Protection struct {
	Timeouts Timeouts `json:"timeouts"`
	// Retries has the outermost first.
	Retries     []Retry  `json:"retries,omitempty"`
	Idempotency Fact     `json:"idempotency"`
	Breaker     Fact     `json:"breaker,omitzero"`
	Bulkhead    Bulkhead `json:"bulkhead,omitzero"`
}

// Bulkhead is a limiter or lock that a call holds.
type Bulkhead struct {
	Fact
	// ID is equal for the calls that share it, and empty if it is made out of sight.
	ID string `json:"id,omitempty"`
}

// Timeouts bound one attempt: its dial, its wait for an answer, and all of it.
type Timeouts struct {
	Connect Limit `json:"connect"`
	Read    Limit `json:"read"`
	Total   Limit `json:"total"`
}

// Limit is one timeout. If it has a Setting, Value is that setting's default.
type Limit struct {
	Value   Span   `json:"value"`
	Kind    string `json:"kind,omitempty"`
	Setting string `json:"setting,omitempty"`
	// Why says why Value is unknown, or when it does not hold.
	Why    string `json:"why,omitempty"`
	Source Place  `json:"source,omitzero"`
}

// Resolved reports whether the limit is a duration, a setting or provably absent.
func (l Limit) Resolved() bool { return l.Value != Unknown || l.Setting != "" }

// Fact is a value in words, with the line that it comes from.
type Fact struct {
	Text   string `json:"text"`
	Source Place  `json:"source,omitzero"`
}

// Retry is one layer that repeats a call.
type Retry struct {
	By       string `json:"by"`
	Attempts Count  `json:"attempts"`
	// Waits describes the pauses. Waited is their longest sum, unless there are none or WaitsUnknown is set.
	Waits        string `json:"waits"`
	Waited       Span   `json:"waited,omitzero"`
	WaitsUnknown bool   `json:"waits_unknown,omitempty"`
	Jitter       string `json:"jitter"`
	On           string `json:"on"`
	// Apart is set when it does not multiply with the other layers.
	Apart bool `json:"apart,omitempty"`
	// Unsent is set when it repeats only what the server has not worked on.
	Unsent bool  `json:"unsent,omitempty"`
	Source Place `json:"source,omitzero"`
}

// Fallback is what a caller does when the call fails, other than say so.
type Fallback struct {
	Fact
	// Open is set when the work carries on as if the call had succeeded.
	Open bool `json:"open"`
	// MaxAge is set for a kept value.
	MaxAge *Limit `json:"max_age,omitempty"`
}

// Entry is where a piece of work begins.
type Entry struct {
	// Service is the import path of the outermost package in sight.
	Service string    `json:"service"`
	Kind    EntryKind `json:"kind"`
	Name    string    `json:"name"`
}

// EntryKind says what starts the work.
type EntryKind string

// The kinds of entry point. A Function has no caller in sight.
const (
	Route    EntryKind = "http"
	RPC      EntryKind = "grpc"
	Main     EntryKind = "main"
	Worker   EntryKind = "worker"
	Function EntryKind = "function"
)

// Reach is one way from an entry point to a call.
type Reach struct {
	Entry  Entry  `json:"entry"`
	Method string `json:"method,omitempty"`
	// Host is empty if unknown; Path has "*" for each unknown part.
	Host       string   `json:"host,omitempty"`
	Path       string   `json:"path,omitempty"`
	Dependency string   `json:"dependency"`
	Schedule   Schedule `json:"schedule,omitempty"`
	// Inherits is set when the call has the inbound request's context, and
	// Background when that request does not wait for it.
	Inherits   bool   `json:"inherits,omitempty"`
	Background bool   `json:"background,omitempty"`
	Stated     Stated `json:"stated,omitzero"`
	// Handler serves the call, if the map can tell; Unlinked says why not, if that is in doubt.
	Handler  Entry  `json:"handler,omitzero"`
	Unlinked string `json:"unlinked,omitempty"`
}

// Dependency is what a group of calls goes to.
type Dependency struct {
	Name string `json:"name"`
	Profile
	Calls []string `json:"calls"`
}

// Limiter is a semaphore, pool or lock, and the calls that hold it.
type Limiter struct {
	Fact
	Calls []string `json:"calls"`
	// Unbounded are those that can hold it for ever, and Unsure those whose time is unknown.
	Unbounded []string `json:"unbounded,omitempty"`
	Unsure    []string `json:"unsure,omitempty"`
}

// Gap is something that the map does not vouch for.
type Gap struct {
	What string `json:"what"`
	// Call is the ID of the call that it concerns, if any.
	Call   string `json:"call,omitempty"`
	Source Place  `json:"source,omitzero"`
	Why    string `json:"why"`
}
