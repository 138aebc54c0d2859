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
	All.Add(engine.Library{
		Paths:  []string{pgxPath, pgxPath + "/pgxpool"},
		Values: table{"Row.Scan": scanRow, methodsOf("BatchResults", "Exec Query Close"): readReply},
		Acts: table{
			each("Exec Query Prepare Ping CopyFrom Begin BeginTx") + " Tx.Commit Pool.Acquire": func(c *call) *val { return results(c, pgxQuery(c)) },
			each("QueryRow"):  func(c *call) *val { return newRow(c, pgxQuery(c)) },
			each("SendBatch"): func(c *call) *val { return newReply(c, pgxQuery(c)) },
			"BeginFunc BeginTxFunc Pool.AcquireFunc" + each("BeginFunc BeginTxFunc"): func(c *call) *val {
				return c.CallFuncFor(justError, c.Last(), value.Unknown(0))
			},
			// The limit on connecting is in the connection string.
			"Connect ConnectConfig ConnectWithOptions": remoteCall(trace.Dial),
			"Conn.WaitForNotification":                 (*call).Unseen,
		},
	})
	All.Add(engine.Library{Paths: []string{pgxPath + "/...", "github.com/jackc/pgconn/...", "github.com/jackc/pgtype/..."}})
}

// pgxQuery sends a statement, which only its context limits. A pool always caps its connections, and a Conn is one.
func pgxQuery(c *call) engine.Ending {
	return sendSQL(c, engine.Remote{
		Context: c.Context(c.Param(ir.Context).OrZero()), Request: trace.Request{Keyed: inTransaction(c)},
		Client: &trace.Client{Name: "pgx", Shared: true, Timeout: none, Header: none, Capped: true},
	})
}
