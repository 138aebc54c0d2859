package models

import (
	"time"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

const (
	websocketPath      = "github.com/gorilla/websocket"
	websocketHandshake = websocketPath + ".Dialer.HandshakeTimeout"
)

func init() {
	All.Add(engine.Library{
		Paths: []string{websocketPath},
		Acts: table{
			"Upgrader.Upgrade Upgrade":       liftWriteTimeout,
			"Dialer.Dial Dialer.DialContext": dialWebSocket,
			methodsOf("Conn", "ReadMessage ReadJSON NextReader WriteMessage WriteJSON WriteControl NextWriter"): (*call).Unseen,
		},
		Variables: table{"DefaultDialer": defaultWebSocketDialer},
	})
}

func defaultWebSocketDialer(c *call) *val {
	dialer := c.New(ir.Symbol{Package: websocketPath, Name: "Dialer"})
	c.Set(dialer, websocketHandshake, duration(45*time.Second))
	return dialer
}

func dialWebSocket(c *call) *val {
	dialer := c.Arg(0)
	if dialer.IsNil() {
		dialer = defaultWebSocketDialer(c)
	}
	client := &trace.Client{Name: "the websocket.Dialer", Built: builtAt(c, dialer), Header: none}
	client.Timeout = engine.Limit(c.Get(dialer, websocketHandshake, ir.Duration))
	for _, hook := range []string{"NetDial", "NetDialContext", "NetDialTLSContext"} {
		// A dialler of the user's own may put a deadline on the connection.
		if client.Timeout.State == trace.None && !c.Get(dialer, websocketPath+".Dialer."+hook, ir.Function).IsNil() {
			client.Timeout = trace.Limit{}
		}
	}
	client.Shared = client.Built == nil
	ctx := c.Bound(contextOf(c, engine.NewContext(trace.Absent, c.At)), trace.DialTimeout, client.Timeout)
	return results(c, c.Send(engine.Remote{Protocol: trace.Dial, Target: c.Param(ir.String), Context: ctx, Client: client}))
}
