package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

const (
	gormPath   = "gorm.io/gorm"
	gormError  = gormPath + ".DB.Error"
	gormConfig = gormPath + ".DB.Config"
	// gormKeyed is set in a transaction or after a conflict clause, and gormDry in a session that only builds statements.
	gormKeyed = "·keyed"
	gormDry   = "·dry"
	// gormOwnPool stands for a driver that is given the caller's pool, whose cap is then out of sight.
	gormOwnPool = "·pool"
)

var gormDB = ir.Symbol{Package: gormPath, Name: "DB"}

func init() {
	finish := func(verb string) engine.Model { return func(c *call) *val { return gormFinish(c, verb) } }
	All.Add(engine.Library{
		Paths: []string{gormPath},
		Values: table{
			"DB.WithContext": func(c *call) *val { return gormWith(c, sqlContext, c.Arg(1)) },
			"DB.DB":          argument(0),
			"DB.Clauses":     func(c *call) *val { return gormWith(c, gormKeyed, value.True) },
			"DB.Session": func(c *call) *val {
				if isOn(c.Get(c.Arg(1), gormPath+".Session.DryRun", ir.Bool)) {
					return gormWith(c, gormDry, value.True)
				}
				if ctx := c.Get(c.Arg(1), gormPath+".Session.Context", ir.Context); !ctx.IsNil() {
					return gormWith(c, sqlContext, ctx)
				}
				return c.Arg(0)
			},
			// A scope may give the statement a context.
			"DB.Scopes": func(c *call) *val {
				db := c.Arg(0)
				for _, scope := range elementsOf(c, c.Last()) {
					db = c.CallFunc(scope, db)
				}
				return db
			},
			methodsOf("DB", `Model Table Where Not Or Select Omit Joins InnerJoins Group Having Order Limit Offset Preload
				Distinct MapColumns Attrs Assign Unscoped Raw Debug Set InstanceSet`): func(c *call) *val {
				return c.Arg(0).With(c.Flags(c.Args[1:]...))
			},
		},
		Acts: table{
			"Open": openGorm,
			methodsOf("DB", "First Take Last Find Scan Count Pluck FirstOrInit FirstOrCreate Rows"): finish("SELECT"),
			"DB.Create DB.CreateInBatches":                                    finish("INSERT"),
			methodsOf("DB", "Save Update Updates UpdateColumn UpdateColumns"): finish("UPDATE"),
			"DB.Delete":         finish("DELETE"),
			"DB.Exec DB.Commit": finish(""),
			"DB.Row":            func(c *call) *val { return newRow(c, gormSend(c, "SELECT")) },
			"DB.Begin": func(c *call) *val {
				tx := gormFinish(c, "")
				c.Set(tx, gormKeyed, value.True)
				return tx
			},
			"DB.Transaction": func(c *call) *val { return c.CallFuncFor(justError, c.Arg(1), gormWith(c, gormKeyed, value.True)) },
			"DB.Connection":  func(c *call) *val { return c.CallFuncFor(justError, c.Arg(1), c.Arg(0)) },
		},
		// The generic API takes its context in the last call.
		Rest: contextMethods(trace.SQL),
	})
	All.Add(engine.Library{Paths: []string{gormPath + "/..."}})
	All.Add(engine.Library{Paths: []string{"gorm.io/driver/..."}, Values: table{"New": func(c *call) *val {
		if setting(c, c.Arg(0), own(c, "Config"), "Conn", ir.Interface).IsNil() {
			return nil
		}
		return value.Text(gormOwnPool)
	}}})
	All.Add(engine.Library{
		Paths:  []string{"gorm.io/driver/sqlite", "github.com/glebarez/sqlite"},
		Values: table{"Open New": func(*call) *val { return value.Text("sqlite") }},
	})
}

func openGorm(c *call) *val {
	db := c.New(gormDB)
	c.Set(db, sqlDriver, c.Arg(0))
	if c.Arg(0).Pattern() == gormOwnPool {
		c.Set(db, sqlMaxConns, value.Unknown(0))
	}
	config := c.New(own(c, "Config"))
	for _, option := range elementsOf(c, c.Last()) {
		// An option of another type may change any setting.
		if typ := engine.TypeOf(option); typ == nil || *typ != own(c, "Config") {
			config = value.Unknown(0)
			break
		}
		config = option.Unboxed()
	}
	c.Set(db, gormConfig, config)
	c.Set(db, gormPath+".DB.Statement", value.Unknown(0))
	// With no ping, only some drivers connect at once.
	if isOn(gormSetting(c, db, "DisableAutomaticPing", ir.Bool)) {
		return c.Return(db)
	}
	return value.Tuple(db, failed(c.Send(engine.Remote{Protocol: trace.Dial, Payload: c.Arg(0), Context: engine.NoContext(), Local: gormLocal(c, db)})))
}

func gormSetting(c *call, db *val, name string, class ir.Class) *val {
	return c.Get(c.Get(db, gormConfig, ir.Pointer), gormPath+".Config."+name, class)
}

func gormLocal(c *call, db *val) bool {
	if isOn(c.Get(db, gormDry, ir.Bool)) || isOn(gormSetting(c, db, "DryRun", ir.Bool)) {
		return true
	}
	return !all(c.Get(db, sqlDriver, ir.String), func(driver *val) bool { return driver.Pattern() != "sqlite" })
}

// gormWith returns a copy of the receiver with one part changed.
func gormWith(c *call, part string, v *val) *val {
	db := c.Clone(c.Arg(0), gormDB)
	c.Set(db, part, v)
	return db.With(c.Arg(0).Flags & value.Inherited)
}

// gormSend runs a statement. With no verb, the call's arguments tell it.
func gormSend(c *call, verb string) engine.Ending {
	db := c.Arg(0)
	ctx := engine.NewContext(trace.Absent, c.At)
	if given := c.Get(db, sqlContext, ir.Context); !given.IsNil() {
		ctx = c.Context(given)
	}
	client := &trace.Client{Name: "gorm", Built: builtAt(c, db), Shared: true, Timeout: none, Header: none, Capped: !c.Get(db, sqlMaxConns, ir.Int).Is(0)}
	if ctx.Deadline == nil && builtAt(c, db) != nil {
		client.Timeout = engine.Limit(gormSetting(c, db, "DefaultContextTimeout", ir.Duration))
		ctx = c.Bound(ctx, trace.ClientTimeout, client.Timeout)
	} else if builtAt(c, db) == nil {
		client = nil
	}
	remote := engine.Remote{
		Protocol: trace.SQL, Method: verb, Context: ctx, Client: client, Local: gormLocal(c, db),
		Payload: c.NewSlice(c.Args...), Request: trace.Request{Keyed: !c.Get(db, gormKeyed, ir.Bool).Is(0)},
	}
	if verb == "" {
		return sendSQL(c, remote)
	}
	return c.Send(remote)
}

// gormFinish runs a statement whose error is a field of the DB that it returns.
func gormFinish(c *call, verb string) *val {
	ending := gormSend(c, verb)
	if verb == "SELECT" {
		fillTargets(c, ending)
	}
	if returnsError(c) {
		return results(c, ending)
	}
	result := gormWith(c, gormError, failed(ending))
	c.Set(result, gormPath+".DB.RowsAffected", value.Unknown(ending.Flags()))
	return result
}
