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
	const statements = "Exec ExecContext Query QueryContext Prepare PrepareContext Ping PingContext Conn"
	const rows = "QueryRow QueryRowContext"
	each := func(names string) string {
		return methodsOf("DB", names) + methodsOf("Tx", names) + methodsOf("Conn", names) + methodsOf("Stmt", names)
	}
	All.Add(engine.Library{
		Paths: []string{"database/sql"},
		Values: table{
			"Open": func(c *call) *val {
				db := c.New(own(c, "DB"))
				c.Set(db, sqlDriver, c.Arg(0))
				return c.Return(db)
			},
			"Row.Scan Row.Err":   scanRow,
			"DB.SetMaxOpenConns": setter(sqlMaxConns),
		},
		Acts: table{
			each(statements) + " Tx.Commit": func(c *call) *val { return results(c, query(c)) },
			each(rows):                      func(c *call) *val { return newRow(c, query(c)) },
			each("Begin BeginTx"): func(c *call) *val {
				ending := query(c)
				if ending.Failure != 0 {
					return results(c, ending)
				}
				tx := c.New(own(c, "Tx"))
				c.Set(tx, sqlDriver, c.Get(c.Arg(0), sqlDriver, ir.String))
				c.Set(tx, sqlContext, sqlContextOf(c).Value())
				return value.Tuple(tx, failed(ending))
			},
		},
	})
}

// Parts that the models add to a database, a transaction and a row.
const (
	sqlDriver   = "·driver"
	sqlContext  = "·context"
	sqlMaxConns = "·maxConns"
	rowError    = "·error"
)

func inTransaction(c *call) bool { return strings.HasPrefix(c.Call.Func.Name, "Tx.") }

// sqlContextOf returns the call's context. A transaction ends with the context that began it.
func sqlContextOf(c *call) *engine.Context {
	if ctx := c.Param(ir.Context); ctx != nil {
		return c.Context(ctx)
	}
	if inTransaction(c) {
		return c.Context(c.Get(c.Arg(0), sqlContext, ir.Context))
	}
	return engine.NewContext(trace.Absent, c.At)
}

func query(c *call) engine.Ending {
	driver := c.Get(c.Arg(0), sqlDriver, ir.String).Pattern()
	return sendSQL(c, engine.Remote{
		Context: sqlContextOf(c), Local: embedded(c, driver),
		Client:  &trace.Client{Name: "database/sql", Built: builtAt(c, c.Arg(0)), Shared: true, Timeout: none, Header: none, Capped: builtAt(c, c.Arg(0)) != nil && !c.Get(c.Arg(0), sqlMaxConns, ir.Int).Is(0)},
		Request: trace.Request{Keyed: inTransaction(c)},
	})
}

// embedded reports whether the database runs within the program. Where the
// driver's name is out of sight, the drivers that the calling package imports tell.
func embedded(c *call, driver string) bool {
	imports := func(words ...string) bool {
		return slices.ContainsFunc(c.Imports(), func(path string) bool { return ir.Mentions(path, words...) })
	}
	return ir.Mentions(driver, "sqlite", "duckdb") ||
		imports("sqlite", "duckdb") && !imports("libpq", "pgx", "postgres", "mysql", "mssql", "oracle", "clickhouse") && !ir.Mentions(driver, "postgres", "pgx", "mysql")
}

// sendSQL completes a remote call with the statement among the call's arguments.
func sendSQL(c *call, remote engine.Remote) engine.Ending {
	remote.Protocol, remote.Payload = trace.SQL, c.NewSlice(c.Args[1:]...)
	if statement := c.Param(ir.String); statement != nil {
		text := strings.ToUpper(statement.Pattern())
		if words := strings.Fields(text); len(words) > 0 && !strings.Contains(words[0], trace.Hole) {
			remote.Method = words[0]
		}
		remote.Request.Keyed = remote.Request.Keyed || strings.Contains(text, "ON CONFLICT") || strings.Contains(text, "ON DUPLICATE") || strings.Contains(text, "IGNORE")
	}
	return c.Send(remote)
}

func newRow(c *call, ending engine.Ending) *val {
	row := c.New(own(c, "Row"))
	c.Set(row, rowError, failed(ending))
	return row.With(ending.Flags())
}

func scanRow(c *call) *val {
	err := c.Get(c.Arg(0), rowError, ir.Error)
	if _, trying := c.Trying(); trying && err.Kind == value.KindUnknown {
		err = value.Zero
	}
	if targets, _ := c.Elements(c.Last()); len(c.Args) > 1 && !err.NotNil() {
		for _, target := range targets {
			c.Fill(target, c.Arg(0).Flags&value.Inherited)
		}
	}
	return err
}
