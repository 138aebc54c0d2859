package models

import (
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const lookups = "LookupHost LookupIP LookupIPAddr LookupNetIP LookupSRV LookupTXT LookupMX LookupCNAME LookupAddr LookupNS"
	const limits = "SetDeadline SetReadDeadline"
	All.Add(engine.Library{
		Paths: []string{"net"},
		Values: table{
			"Listen":              func(c *call) *val { return listen(c, c.Arg(0)) },
			"ListenConfig.Listen": func(c *call) *val { return listen(c, c.Arg(2)) },
			"Listener.Accept": func(c *call) *val {
				if _, trying := c.Trying(); trying {
					return nil
				}
				return c.Return(c.New(connType))
			},
			"ListenUnix":                        func(c *call) *val { return listen(c, value.Text("unix")) },
			"OpError.Timeout OpError.Temporary": onCause("net.OpError.Err"),
			"JoinHostPort":                      func(c *call) *val { return value.Concat(c.Arg(0), value.Text(":"), c.Arg(1)) },
			"Conn.Close conn.Close":             limitConn,
		},
		Acts: table{
			"Dial DialTCP": func(c *call) *val { return dial(c, bareDialer(c), nil, c.Arg(0), c.Last()) },
			"DialTimeout": func(c *call) *val {
				dialer := bareDialer(c)
				dialer.Timeout = c.Timeout(c.Arg(2))
				return dial(c, dialer, nil, c.Arg(0), c.Arg(1))
			},
			"Dialer.Dial":        func(c *call) *val { return dial(c, dialerOf(c, c.Arg(0)), nil, c.Arg(1), c.Arg(2)) },
			"Dialer.DialContext": func(c *call) *val { return dial(c, dialerOf(c, c.Arg(0)), c.Arg(1), c.Arg(2), c.Arg(3)) },
			methodsOf("Conn", limits) + methodsOf("conn", limits): limitConn,
			"Conn.Read conn.Read":                    readConn,
			"Conn.Write conn.Write":                  (*call).Unseen,
			lookups + methodsOf("Resolver", lookups): lookup,
		},
	})
	All.Add(engine.Library{
		Paths:  []string{"crypto/tls"},
		Values: table{"Client Server NewListener": argument(0), "Listen": func(c *call) *val { return listen(c, c.Arg(0)) }, "Conn.Close": limitConn},
		Acts: table{
			"Dial":                                 plainDial,
			"DialWithDialer":                       func(c *call) *val { return dial(c, dialerOf(c, c.Arg(0)), nil, c.Arg(1), c.Arg(2)) },
			"Dialer.Dial":                          func(c *call) *val { return dial(c, tlsDialer(c), nil, c.Arg(1), c.Arg(2)) },
			"Dialer.DialContext":                   func(c *call) *val { return dial(c, tlsDialer(c), c.Arg(1), c.Arg(2), c.Arg(3)) },
			"Conn.Handshake Conn.HandshakeContext": handshake,
			methodsOf("Conn", limits):              limitConn,
			"Conn.Read":                            readConn,
			"Conn.Write":                           (*call).Unseen,
		},
	})
	tcp := func(c *call) *val { return dial(c, bareDialer(c), nil, value.Text("tcp"), c.Arg(0)) }
	All.Add(engine.Library{Paths: []string{"net/smtp"}, Acts: table{"Dial SendMail": tcp}})
	All.Add(engine.Library{Paths: []string{"log/syslog"}, Acts: table{
		"Dial": plainDial,
	}})
	All.Add(engine.Library{Paths: []string{"net/rpc", "net/rpc/jsonrpc", "net/textproto"}, Acts: table{
		"Dial DialHTTP DialHTTPPath": plainDial,
		"Client.Call":                remoteCall(trace.SDK),
	}})
	All.Add(engine.Library{Paths: []string{"golang.org/x/crypto/ssh"}, Acts: table{
		"Dial": func(c *call) *val {
			dialer := bareDialer(c)
			dialer.Timeout = engine.Limit(c.Get(c.Arg(2), field(own(c, "ClientConfig"), "Timeout"), ir.Duration))
			exposure(c, trace.SSHHandshake)
			return dial(c, dialer, nil, c.Arg(0), c.Arg(1))
		},
		"Client.Dial Client.DialContext Client.NewSession": remoteCall(trace.SSH),
	}})
}

// remoteCall is the model of a call whose time limit, beyond its context's, is out of sight.
func remoteCall(protocol trace.Protocol) engine.Model {
	return func(c *call) *val {
		remote := engine.Remote{Protocol: protocol, Payload: c.NewSlice(c.Args...), Context: engine.NoContext()}
		if ctx := c.Param(ir.Context); ctx != nil {
			remote.Context = c.Context(ctx)
		}
		return results(c, c.Send(remote))
	}
}

func declaredCall(c *call) *val {
	remote := engine.Remote{Protocol: trace.Declared, Payload: c.NewSlice(c.Args...), Client: &trace.Client{Name: c.At.Callee(), Shared: true}}
	remote.Client.Timeout.State, remote.Client.Header.State = trace.None, trace.None
	if ctx := c.Param(ir.Context); ctx != nil {
		remote.Context = c.Context(ctx)
	} else {
		remote.Client = nil
	}
	return results(c, c.Send(remote))
}

func lookup(c *call) *val {
	// The resolver has timeouts of its own.
	remote := engine.Remote{Protocol: trace.DNS, Target: c.Last(), Context: engine.NoContext()}
	if ctx := c.Param(ir.Context); ctx != nil {
		remote.Context = c.Context(ctx)
	}
	return results(c, c.Send(remote))
}

var none = trace.Limit{State: trace.None}

func bareDialer(c *call) *trace.Client {
	return &trace.Client{Name: c.Call.Func.Short(), Built: c.At, Timeout: none, Header: none}
}

// builtAt returns where the struct that v is or points to was made, or nil if that is out of sight.
func builtAt(c *call, v *val) *trace.Path {
	var at *trace.Path
	for _, choice := range v.Present().Choices() {
		contents := c.Contents(choice)
		made := contents.At
		for contents.Kind == value.KindStruct {
			contents = contents.Parts[0]
		}
		if made == nil || contents.Kind == value.KindUnknown {
			return nil
		}
		if at == nil || !at.Site.Func.Own && made.Site.Func.Own {
			at = made
		}
	}
	return at
}

func dialerOf(c *call, dialer *val) *trace.Client {
	if dialer.IsNil() {
		return bareDialer(c)
	}
	client := &trace.Client{Name: "the net.Dialer", Built: builtAt(c, dialer), Header: none}
	client.Timeout = engine.Limit(c.Get(dialer, "net.Dialer.Timeout", ir.Duration))
	if deadline := c.Get(dialer, "net.Dialer.Deadline", ir.Pointer); client.Timeout.State == trace.None && !deadline.IsNil() {
		client.Timeout = engine.Limit(until(deadline))
	} else if !deadline.IsNil() {
		// The sooner of the two holds.
		client.Timeout.State = trace.Unknown
	}
	if client.Built == nil && client.Timeout.Set == nil {
		if client.Built = c.At; client.Timeout.State != trace.None {
			return nil
		}
	}
	return client
}

func tlsDialer(c *call) *trace.Client {
	return dialerOf(c, c.Get(c.Arg(0), "crypto/tls.Dialer.NetDialer", ir.Pointer))
}

var connType = ir.Symbol{Package: "net", Name: "Conn"}

// Parts that the models add to a connection or a listener.
const (
	connLimited = "·limited"
	connNetwork = "·network"
)

func dial(c *call, dialer *trace.Client, ctx, network, address *val) *val {
	remote := engine.Remote{Protocol: trace.Dial, Target: address, Client: dialer, Context: engine.NewContext(trace.Absent, c.At)}
	if ctx != nil {
		remote.Context = c.Context(ctx)
	}
	if dialer != nil {
		dialer.Connect = dialer.Timeout
		remote.Context = c.Bound(remote.Context, trace.DialTimeout, dialer.Timeout)
	}
	name, known := network.Literal()
	remote.Local = known && !strings.HasPrefix(name, "tcp")
	remote.Unsure = !known && !all(network, func(v *val) bool { return strings.HasPrefix(v.Pattern(), "tcp") })
	ending := c.Send(remote)
	if ending.Failure != 0 || len(c.Call.Results) < 2 || remote.Local {
		return results(c, ending)
	}
	conn := c.New(connType)
	c.Set(conn, connNetwork, network)
	return value.Tuple(conn, failed(ending))
}

func all(v *val, test func(*val) bool) bool {
	for _, choice := range v.Choices() {
		if !test(choice) {
			return false
		}
	}
	return true
}

func limitConn(c *call) *val {
	if len(c.Args) > 1 {
		c.Timeout(until(c.Arg(1)))
	}
	c.Set(c.Arg(0), connLimited, value.True)
	return c.Results(0)
}

func unlimitedConn(c *call, conn *val) bool {
	return builtAt(c, conn) != nil && c.Get(conn, connLimited, ir.Bool).Is(0)
}

func readConn(c *call) *val {
	if unlimitedConn(c, c.Arg(0)) {
		exposure(c, trace.ConnRead)
	}
	return c.Unseen()
}

// handshake is remote only on a connection that was dialled here and has not shaken hands in the dial.
func handshake(c *call) *val {
	built := builtAt(c, c.Arg(0))
	// A connection of another type may be in memory, or keep time by itself.
	typ := engine.TypeOf(c.Arg(0))
	if !c.At.Site.Func.Own || c.Arg(0).Kind == value.KindStruct || typ != nil && !ir.Standard(typ.Package) || !unlimitedConn(c, c.Arg(0)) || built.Call != nil && built.Call.Func.Package == "crypto/tls" {
		return c.Unseen()
	}
	remote := engine.Remote{Protocol: trace.Handshake, Client: bareDialer(c)}
	if ctx := c.Param(ir.Context); ctx != nil {
		remote.Context = c.Context(ctx)
	}
	return results(c, c.Send(remote))
}

func listen(c *call, network *val) *val {
	listener := c.New(ir.Symbol{Package: "net", Name: "Listener"})
	c.Set(listener, connNetwork, network)
	c.Touches()
	return c.Return(listener)
}

// plainDial models a function that takes a network and an address, and no dialer.
func plainDial(c *call) *val { return dial(c, bareDialer(c), nil, c.Arg(0), c.Arg(1)) }
