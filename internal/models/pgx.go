package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	const pgxPath = "github.com/jackc/pgx"
	each := func(names string) string {
		return methodsOf("Conn", names) + methodsOf("Pool", names) + methodsOf("Tx", names)
	}
	// The limit on connecting is in the connection string. The pools of v5 are made by New, and connect later.
	const connect = "Connect Connect2 ConnectWithOptions"
	dial := remoteCall(trace.Dial)
	All.Add(engine.Library{
		Paths: []string{pgxPath, pgxPath + "/pgxpool"},
		Values: table{
			"Row.Scan": scanRow,
			"Rows.Err CollectRows CollectOneRow CollectExactlyOneRow" + methodsOf("BatchResults", "Exec Query Close"): readReply,
		},
		Acts: table{
			each("Exec Prepare Ping CopyFrom Begin BeginTx") + " Tx.Commit Pool.Acquire Conn.LoadType Conn.LoadTypes": func(c *call) *val { return results(c, pgxQuery(c)) },
			// The rows give the error too, so callers often leave the second result unread.
			each("Query"): func(c *call) *val {
				ending := pgxQuery(c)
				return value.Tuple(newReply(c, ending), failed(ending))
			},
			each("QueryRow"):  func(c *call) *val { return newRow(c, pgxQuery(c)) },
			each("SendBatch"): func(c *call) *val { return newReply(c, pgxQuery(c)) },
			"BeginFunc BeginTxFunc Pool.AcquireFunc" + each("BeginFunc BeginTxFunc"): func(c *call) *val {
				return c.CallFuncFor(justError, c.Last(), value.Unknown(0))
			},
			connect:                    dial,
			"ConnectConfig":            unlessSet(func(c *call) *val { return c.Get(c.Arg(1), field(own(c, "Config"), "LazyConnect"), ir.Bool) }, dial),
			"Conn.WaitForNotification": (*call).Unseen,
		},
	})
	All.Add(engine.Library{Paths: []string{pgxPath + "/pgconn", "github.com/jackc/pgconn"}, Acts: table{connect + " ConnectConfig": dial}})
	All.Add(engine.Library{Paths: []string{pgxPath + "/...", "github.com/jackc/pgconn/...", "github.com/jackc/pgtype/..."}})
}

// pgxQuery sends a statement, which only its context limits. A pool always caps its connections, and a Conn is one.
func pgxQuery(c *call) engine.Ending {
	remote := engine.Remote{
		Protocol: trace.SQL, Payload: c.NewSlice(c.Args[1:]...),
		Context: c.Context(c.Param(ir.Context).OrZero()), Request: trace.Request{Keyed: inTransaction(c)},
		Client: &trace.Client{Name: "pgx", Shared: true, Timeout: none, Header: none, Capped: true},
	}
	// These take a name where the others take a statement.
	if name := c.Call.Method; name == "Prepare" || name == "LoadType" {
		return c.Send(remote)
	}
	return sendSQL(c, remote)
}
