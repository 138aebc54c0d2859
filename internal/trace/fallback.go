package trace

import (
	"slices"

	"github.com/resilvet/resilvet/internal/ir"
)

// Fallback is what a function does when a remote call under it fails, other than say so.
type Fallback struct {
	Call *Call
	// At is the call in the function whose error is handled, and Outcome the statement that carries on.
	At, Outcome *Path
	Kind        FallbackKind
	// Functions names the function, and the callers that only return what it does.
	Functions []string
	// Reported is set when the failure is logged, counted or marked in the result.
	Reported bool
	// AgeChecked is set when a clock is tested before a kept value is served, against MaxAge if that is known.
	AgeChecked bool
	MaxAge     Limit
	// Denies is set when the function answers 401 or 403 on another path.
	Denies bool
	// Conditional is set when the function may yet refuse after the failure, and Later when it has made another remote call first.
	Conditional, Later bool
}

// FallbackKind says how a failure is passed over.
type FallbackKind uint8

// The ways to pass over a failure.
const (
	// ReturnsDefault gives an empty or constant value and a nil error.
	ReturnsDefault FallbackKind = iota
	// ReturnsKept gives a value that was stored earlier.
	ReturnsKept
	ReturnsTrue
	ReturnsFalse
	// ReturnsNil gives only a nil error.
	ReturnsNil
	// RunsHandler goes on to the next HTTP or gRPC handler.
	RunsHandler
	// Discards has no way to report the failure.
	Discards
)

var (
	accessWords = []string{
		"authoriz", "authoris", "authenticat", "authz", "authn", "permission", "permitted", "hasaccess", "checkaccess", "canaccess",
		"hasrole", "hasscope", "isadmin", "verifytoken", "validatetoken", "validtoken", "checktoken", "introspect", "checkauth", "requireauth",
		"verifysession", "validatesession", "verifypassword", "checkpassword", "entitle", "fraud", "complian", "sanction", "kyc", "rbac",
		"revoked", "banned", "blocklisted", "blacklisted", "denylisted", "denied",
	}
	harmlessWords = []string{"ratelimit", "limiter", "throttl", "quota", "feature", "flag", "experiment", "optional"}
	refusingWords = []string{"revoked", "banned", "blocklisted", "blacklisted", "denylisted", "denied", "isfraud", "sanctioned", "blocked"}
)

// Guards reports whether the function decides who may do something. Types
// cannot tell, so this goes by its name, its callee's, and what else it answers.
func (f *Fallback) Guards() bool {
	_, path := f.Call.Endpoint()
	asked := f.At.Callee() + " " + path
	harmless := func(name string) bool { return ir.Mentions(name, harmlessWords...) }
	// A check that has passed may be followed by book-keeping, and one that has failed by another.
	bookKeeping := f.Call.Protocol == SQL && f.Call.Writes() || f.Later && !ir.Mentions(asked, accessWords...)
	if bookKeeping || f.Conditional || harmless(asked) || slices.ContainsFunc(f.Functions, harmless) {
		return false
	}
	return slices.ContainsFunc(f.Functions, func(name string) bool { return f.guardsAs(name, asked) })
}

// guardsAs judges by one of the function's names, and by asked: its callee and the path of the request.
func (f *Fallback) guardsAs(name, asked string) bool {
	function := ir.LastName(name)
	switch f.Kind {
	case RunsHandler:
		return f.Denies || ir.Mentions(name+" "+asked, accessWords...)
	case ReturnsNil:
		return ir.Mentions(function, accessWords...) && checks(function)
	}
	return ir.Mentions(name, accessWords...) || ir.Mentions(function, "allow", "can", "may", "check", "verify") && ir.Mentions(name+" "+asked, accessWords...)
}

// checks tells a function that asks about access from one that grants, loads or revokes it.
func checks(function string) bool {
	name := ir.Fold(function)
	for _, verb := range [...]string{"authoriz", "authoris", "authenticat", "check", "verify", "validate", "require", "ensure", "assert", "enforce", "screen", "must"} {
		if len(name) >= len(verb) && name[:len(verb)] == verb {
			return true
		}
	}
	return ir.Mentions(name, "check")
}

// Probes reports whether the function says that it asks whether something is there, so that a failure is its answer.
func (f *Fallback) Probes() bool {
	return slices.ContainsFunc(f.Functions, func(name string) bool {
		return ir.Mentions(ir.LastName(name), "status", "probe", "detect", "health", "reachable", "scanport")
	})
}

// Inverted reports whether true is the answer that refuses.
func (f *Fallback) Inverted() bool {
	return slices.ContainsFunc(f.Functions, func(name string) bool { return ir.Mentions(ir.LastName(name), refusingWords...) })
}
