package models

import (
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{Paths: []string{"errors", "github.com/pkg/errors", "golang.org/x/xerrors"}, Values: table{
		"New":    func(c *call) *val { return newError(c.Arg(0)) },
		"Errorf": errorf,
		"Is":     func(c *call) *val { return is(c, c.Arg(0), c.Arg(1)) },
		"As":     as,
		"AsType": func(c *call) *val {
			c.Inspected()
			if c.Arg(0).IsNil() {
				return value.Tuple(value.Zero, value.False)
			}
			return value.Tuple(find(c, c.Arg(0), c.Call.TypeArgument, c.Call.Results[0] == ir.Interface || c.Call.Results[0] == ir.Error))
		},
		"Wrap Wrapf WithMessage WithMessagef WithStack Cause": argument(0),
		"Join": func(c *call) *val {
			errs, complete := c.Elements(c.Arg(0))
			switch errs = slices.DeleteFunc(errs, (*val).IsNil); {
			case slices.ContainsFunc(errs, (*val).NotNil):
				return value.Of(&errorValue{wraps: errs}).With(c.Flags(errs...))
			case !complete:
				return value.Unknown(c.Flags(c.Arg(0)) & value.Inherited)
			case len(errs) == 0:
				return value.Zero
			}
			return c.Results(0)
		},
	}})
}

// errorValue is an error whose making is in sight.
type errorValue struct {
	value.IsNative
	text  *val
	wraps []*val
	// name is the variable that it is, in a library.
	name ir.Symbol
	// mark is what a retry library's wrapper says of it.
	mark mark
	// failure and protocol are set for the error of the operation on trial.
	// With no protocol, the operation is out of sight and its error may be anything.
	failure  trace.Failures
	protocol trace.Protocol
	// code is a gRPC code.
	code *val
}

type mark uint8

const (
	permanent mark = iota + 1
	retryable
)

func newError(text *val) *val { return value.Of(&errorValue{text: text}) }

func sentinel(name ir.Symbol) *val { return value.Of(&errorValue{name: name}) }

// failed returns the error of a call that ends in some way: nil, unknown or a failure.
func failed(ending engine.Ending) *val {
	switch {
	case !ending.Known:
		return value.Unknown(0)
	case ending.Failure == 0:
		return value.Zero
	}
	err := &errorValue{failure: ending.Failure}
	if ending.Call != nil {
		err.protocol = ending.Call.Protocol
	}
	if err.protocol == trace.GRPC {
		err.code = ending.Status(ending.Failure.Code())
	}
	return value.Of(err).With(value.Verdict)
}

// results returns what a call gives when it ends in some way. Its error is its last result.
func results(c *call, ending engine.Ending) *val {
	parts := make([]*val, len(c.Call.Results))
	for i, class := range c.Call.Results {
		switch {
		case class == ir.Error:
			parts[i] = failed(ending)
		case class == ir.Bool && len(parts) == 1 && ending.OnTrial:
			parts[i] = value.Bool(ending.Failure == 0)
		case ending.Failure != 0 && class != ir.Bool && ending.Call != nil:
			parts[i] = value.Zero
		case class == ir.Response && ending.OnTrial && ending.Failure == 0:
			parts[i] = newResponse(c, ending, value.Unknown(0))
		default:
			parts[i] = value.Unknown(ending.Flags())
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return value.Tuple(parts...)
}

func outcome(c *call, failure trace.Failures) *val {
	return results(c, engine.Ending{Known: true, OnTrial: true, Failure: failure})
}

func errorf(c *call) *val {
	err := &errorValue{text: format(c, c.Arg(0), c.Arg(1))}
	if strings.Contains(c.Arg(0).Pattern(), "%w") {
		args, _ := c.Elements(c.Arg(1))
		for i, each := range verb.FindAllString(strings.ReplaceAll(c.Arg(0).Pattern(), "%%", ""), len(args)) {
			if strings.HasSuffix(each, "w") {
				err.wraps = append(err.wraps, args[i])
			}
		}
	}
	return value.Of(err).With(err.text.Flags & value.Inherited)
}

// marker is the model of a function that tells a retry library what to do with an error.
func marker(m mark) engine.Model {
	return func(c *call) *val {
		if c.Arg(0).IsNil() {
			return value.Zero
		}
		return value.Of(&errorValue{wraps: c.Args[:1], mark: m}).With(c.Flags(c.Arg(0)))
	}
}

// search reports whether test holds for err or for an error that it wraps.
func search(c *call, err *val, depth int, test func(*val) *val) *val {
	return err.Map(func(e *val) *val {
		if e.IsNil() || depth == 0 {
			return value.False
		}
		found := test(e)
		for _, inner := range wrapped(c, e) {
			found = either(found, search(c, inner, depth-1, test))
		}
		// What an error is, where that cannot be told, may decide what becomes of it.
		if _, known := found.Truth(); !known {
			return found.With(c.Between(value.Verdict))
		}
		return found
	})
}

const wrapDepth = 6

var (
	isMethod     = &ir.Call{Mode: ir.Invoke, Method: "Is", Params: []ir.Class{ir.Error}, Results: []ir.Class{ir.Bool}}
	unwrapMethod = &ir.Call{Mode: ir.Invoke, Method: "Unwrap", Results: []ir.Class{ir.Error}}
)

// declares reports whether an error's type has a method, with a body that is in sight.
func declares(c *call, err *val, method *ir.Call) bool {
	return err.Type != nil && slices.ContainsFunc(c.Methods(err), func(m ir.Method) bool {
		if m.Name != method.Method {
			return false
		}
		_, results := c.Signature(m.Func)
		return slices.Equal(results, method.Results)
	})
}

func wrapped(c *call, err *val) []*val {
	if known, ok := value.As[*errorValue](err); ok {
		return known.wraps
	}
	if declares(c, err, unwrapMethod) {
		return []*val{c.CallMethod(unwrapMethod, err)}
	}
	var inner []*val
	if err.Kind == value.KindPointer || err.Kind == value.KindStruct {
		for name, member := range c.Contents(err).Members {
			if _, ok := value.As[*errorValue](member); ok || member.Type != nil && ir.Mentions(ir.LastName(name), "err", "cause") {
				inner = append(inner, member)
			}
		}
	}
	return inner
}

// marked reports whether err carries a mark.
func marked(c *call, err *val, m mark) *val {
	return search(c, err, wrapDepth, func(e *val) *val {
		known, ok := value.As[*errorValue](e)
		if e.Kind == value.KindUnknown || ok && m == retryable && known.failure != 0 && known.protocol == "" {
			return value.Unknown(e.Flags & value.Inherited)
		}
		return value.Bool(ok && known.mark == m)
	})
}

func is(c *call, err, target *val) *val {
	c.Inspected()
	if known, ok := value.As[*errorValue](target); ok && known.name.String() == "context.Canceled" {
		c.Cancels()
	}
	return search(c, err, wrapDepth, func(e *val) *val {
		if known, ok := value.As[*errorValue](e); ok && known.failure != 0 {
			return known.is(target)
		}
		if declares(c, e, isMethod) {
			return either(equals(e, target), c.CallMethod(isMethod, e, target))
		}
		return equals(e, target)
	})
}

// errnos holds the numbers that Linux, the BSDs and Windows give to the transport failures.
var errnos = map[trace.Failures][]float64{trace.Refused: {111, 61, 10061}, trace.Reset: {104, 54, 10054}}

func (e *errorValue) is(target *val) *val {
	if n, exact := target.Exact(); exact {
		return value.Bool(slices.Contains(errnos[e.failure], n))
	}
	known, ok := value.As[*errorValue](target)
	if !ok || e.protocol == "" && (known.name.Package == "" || !ir.Standard(known.name.Package)) {
		return value.Unknown(value.Verdict)
	}
	switch known.name.String() {
	case "context.DeadlineExceeded", "os.ErrDeadlineExceeded":
		return value.Bool(e.failure == trace.Timeout && e.protocol != "")
	case "io.EOF", "io.ErrUnexpectedEOF", "database/sql/driver.ErrBadConn":
		return value.Bool(e.failure == trace.Reset)
	}
	return value.False
}

func as(c *call) *val {
	c.Inspected()
	target := c.Arg(1)
	if target.Object == nil || target.Object.Type == nil {
		return nil
	}
	typ := *target.Object.Type
	held, ok := find(c, c.Arg(0), typ, strings.HasPrefix(typ.Name, "interface{") || typ == ir.Symbol{Package: "net", Name: "Error"})
	if !ok.Is(0) {
		c.Store(target, held)
	}
	return ok
}

func find(c *call, err *val, typ ir.Symbol, toInterface bool) (held, ok *val) {
	ok = search(c, err, wrapDepth, func(e *val) *val {
		v, match := c.Narrow(e, typ, toInterface)
		if !match.Is(0) {
			held = value.Join(held, v)
		}
		return match
	})
	return held.OrZero(), ok
}

// As gives a transport failure the types that net/http and net give it.
func (e *errorValue) As(c *call, self *val, typ ir.Symbol) (v, ok *val) {
	c.Inspected()
	switch {
	case e.failure == 0 || e.failure == trace.BreakerOpen:
		return self, value.False
	case e.protocol == trace.GRPC:
		return self, value.Bool(strings.Contains(typ.Name, "GRPCStatus"))
	case e.protocol != "" && e.failure&trace.Transport != 0 && ir.Mentions(typ.Name, "status", "apierror", "responseerror"):
		// No answer has come, so there is no status to carry.
		return self, value.False
	case e.protocol != "" && c.DeclaresError(typ):
		// A library does not return the user's own errors.
		return self, value.False
	case e.protocol != trace.HTTP && e.protocol != trace.Dial:
		return value.Unknown(value.Verdict), value.Unknown(value.Verdict)
	}
	holder := c.New(typ)
	c.Set(holder, field(typ, "Err"), self)
	switch typ.String() {
	case "net/url.Error":
		return holder, value.Bool(e.protocol == trace.HTTP)
	case "net.OpError":
		operation := "read"
		if e.failure == trace.Refused || e.protocol == trace.Dial {
			operation = "dial"
		}
		c.Set(holder, field(typ, "Op"), value.Text(operation))
		return holder, value.Bool(e.failure != trace.Timeout || e.protocol == trace.Dial)
	case "syscall.Errno":
		if numbers := errnos[e.failure]; numbers != nil {
			return value.Number(numbers[0]), value.True
		}
	case "os.SyscallError":
		return holder, value.Bool(e.failure != trace.Timeout)
	}
	return self, value.Bool(typ.String() == "net.Error" || strings.Contains(typ.Name, "{Timeout") || strings.Contains(typ.Name, "Temporary"))
}

var messages = map[trace.Failures]string{
	trace.Timeout: "context deadline exceeded (Client.Timeout exceeded while awaiting headers): i/o timeout",
	trace.Refused: "dial tcp: connect: connection refused",
	trace.Reset:   "read tcp: EOF: connection reset by peer",
}

func (e *errorValue) message() *val {
	switch {
	case e.failure != 0:
		return value.Concat(hole(), value.Text(messages[e.failure])).With(value.Verdict)
	case e.text != nil:
		return e.text
	case len(e.wraps) > 0:
		return printed(e.wraps[0])
	}
	return value.Unknown(0)
}

var timeoutMethod = &ir.Call{Mode: ir.Invoke, Method: "Timeout", Results: []ir.Class{ir.Bool}}

// Invoke implements error and net.Error.
func (e *errorValue) Invoke(c *call) *val {
	c.Inspected()
	switch c.Call.Method {
	case "Error":
		return e.message().With(c.Arg(0).Flags & value.Inherited)
	case "Timeout", "Temporary":
		return value.Bool(e.failure == trace.Timeout)
	case "Unwrap":
		if len(e.wraps) > 0 {
			return e.wraps[0]
		}
	case "GRPCStatus":
		return c.Arg(0)
	}
	return nil
}

// onCause is the model of an error's method that asks the error in one of its fields.
func onCause(cause string) engine.Model {
	return func(c *call) *val {
		if err, ok := value.As[*errorValue](c.Get(c.Arg(0), cause, ir.Error)); ok {
			return err.Invoke(c)
		}
		return nil
	}
}
