package notimeout

import (
	"github.com/resilvet/resilvet/internal/rule"
	"github.com/resilvet/resilvet/internal/trace"
)

// checkPolicy applies the strict kinds to a call that is not provably endless.
func checkPolicy(p *rule.Pass, call *trace.Call) {
	report := func(kind, message string, cause *trace.Path) {
		p.Add(rule.Fault{Kind: kind, Message: message, At: []*trace.Path{cause}, Via: call.At, Cause: cause, Key: rule.Key(call.At, cause)})
	}
	ctx, client := call.Context, call.Client
	switch {
	case call.Stream || call.Protocol == trace.DNS || call.AtHand != nil:
	case ctx.Deadline == nil && ctx.Origin == trace.RPCInbound && !call.Bounded():
		report("handler", call.String()+" has a deadline only if the caller of this gRPC handler set one", nil)
	case call.Endless() && (ctx.Origin.Endless() || ctx.Origin == trace.HTTPInbound) && kinds[call.Protocol] == "":
		report("query", call.String()+" has no deadline", nil)
	case ctx.Sometimes:
		report("unverified", call.String()+" has a time limit on some paths only", nil)
	case !call.Bounded() || !call.Verified():
		report("unverified", "nothing in sight limits how long "+call.String()+" takes", nil)
	case call.Protocol != trace.HTTP || client == nil:
	case ctx.Deadline == nil && !ctx.Watched(call.Routine):
		report("read", call.String()+" limits the wait for headers, but not the reading of the body", nil)
	case client.Connect.State == trace.None || client.Header.State == trace.None:
		if client.Shared {
			report("phases", call.String()+" has no separate connect and read timeouts", nil)
		} else {
			report("phases", client.Name+" has no separate connect and read timeouts", client.Built)
		}
	}
}

func checkExposures(p *rule.Pass) {
	for _, e := range p.Exposures {
		f := rule.Fault{Kind: "read", Via: e.At, Key: rule.Key(e.At)}
		switch e.Kind {
		case trace.ConnRead:
			f.Message = "the read on a dialled connection has no deadline"
		case trace.SSHHandshake:
			f.Message = "ssh.Dial limits the dial at most, and not the SSH handshake"
		case trace.Subprocess:
			f.Kind, f.Message = "exec", "the subprocess has no deadline"
		}
		if e.At.Site.Func.Own {
			p.Add(f)
		}
	}
}
