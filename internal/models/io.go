package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

// A wrapper of a reader or a writer stands for what it wraps, so that draining,
// refilling or rewinding one is seen through the other.
func init() {
	All.Add(engine.Library{Paths: []string{"io", "io/ioutil"}, Values: table{
		"NopCloser LimitReader TeeReader": argument(0),
		"ReadFull": func(c *call) *val {
			c.Fill(c.Arg(1), c.Flags(c.Arg(0))|c.Between(value.Fresh|value.Renewed))
			return c.Results(0)
		},
	}})
	All.Add(engine.Library{Paths: []string{"bufio"}, Values: table{"NewReader NewReaderSize NewWriter": argument(0)}})
	All.Add(engine.Library{Paths: []string{"bytes"}, Values: table{"NewReader NewBuffer NewBufferString": memoryReader}})
	All.Add(engine.Library{
		Paths:  []string{"compress/gzip", "encoding/json", "encoding/xml", "encoding/gob", "mime/multipart"},
		Values: table{"NewWriter NewEncoder": argument(0), "Unmarshal": unmarshal},
	})
	All.Add(engine.Library{Paths: []string{"os"}, Values: table{
		"Getenv LookupEnv": func(c *call) *val {
			v := value.Unknown(value.Configured)
			if name, known := c.Arg(0).Literal(); known {
				v.Text = "$" + name
			}
			return c.Return(v)
		},
		"IsTimeout": func(c *call) *val { return c.CallMethod(timeoutMethod, c.Arg(0)) },
	}})
	All.Add(engine.Library{Paths: []string{"os/exec"}, Acts: table{
		"Command":        func(c *call) *val { return subprocess(c, engine.NewContext(trace.Absent, c.At)) },
		"CommandContext": func(c *call) *val { return subprocess(c, c.Context(c.Arg(0))) },
	}})
}

var memoryReaderType = ir.Symbol{Package: "bytes", Name: "Reader"}

func memoryReader(c *call) *val {
	reader := c.New(memoryReaderType)
	c.Set(reader, "·content", value.Unknown(c.Flags(c.Arg(0))))
	return reader.With(c.Flags(c.Arg(0)))
}

// unmarshal fails on the nothing that a failed call leaves to decode.
func unmarshal(c *call) *val {
	if failure, _ := c.Trying(); failure != 0 && c.Arg(0).IsNil() {
		return newError(nil).With(value.Verdict)
	}
	return nil
}

func subprocess(c *call, ctx *engine.Context) *val {
	c.StaysNearby()
	if ctx.Deadline == nil && ctx.Origin.Endless() {
		exposure(c, trace.Subprocess)
	}
	return nil
}

func exposure(c *call, kind trace.ExposureKind) {
	out := c.Trace()
	out.Exposures = append(out.Exposures, &trace.Exposure{Kind: kind, At: c.At})
}
