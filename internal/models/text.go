package models

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
	"github.com/resilvet/resilvet/internal/value"
)

func init() {
	All.Add(engine.Library{Paths: []string{"fmt"}, Values: table{
		"Sprintf": func(c *call) *val { return format(c, c.Arg(0), c.Arg(1)) },
		"Errorf":  errorf,
	}})
	All.Add(engine.Library{Paths: []string{"strings"}, Values: table{
		"Contains":  textTest(strings.Contains),
		"HasPrefix": textTest(strings.HasPrefix),
		"HasSuffix": textTest(strings.HasSuffix),
		"EqualFold": textTest(strings.EqualFold),
		"ToUpper":   textMap(strings.ToUpper),
		"ToLower":   textMap(strings.ToLower),
		"TrimSpace": textMap(strings.TrimSpace),
		"TrimSuffix TrimRight TrimPrefix TrimLeft Trim": func(c *call) *val {
			if text := c.Arg(0); text.Pattern() == "" || c.Arg(1).Pattern() == "/" {
				return text
			}
			return c.Results(0)
		},
		"NewReader": memoryReader,
	}})
	All.Add(engine.Library{Paths: []string{"strconv"}, Values: table{"Atoi ParseInt ParseUint ParseFloat": parseNumber}})
	All.Add(engine.Library{Paths: []string{"path"}, Values: table{"Join": func(c *call) *val { return joinPath(c, nil, c.Arg(0)) }}})
	All.Add(engine.Library{Paths: []string{"path/filepath"}, Values: table{"Join Abs Clean": func(c *call) *val {
		path := value.Unknown(c.Flags(c.Args...))
		path.Text = localPath
		return c.Return(path)
	}}})
	All.Add(engine.Library{Paths: []string{"net/url"}, Values: table{
		"Parse ParseRequestURI": func(c *call) *val { return c.Return(newURL(c, c.Arg(0))) },
		"JoinPath":              func(c *call) *val { return c.Return(joinPath(c, c.Arg(0), c.Arg(1))) },
		"URL.JoinPath":          func(c *call) *val { return newURL(c, joinPath(c, urlText(c, c.Arg(0)), c.Arg(1))) },
		"URL.Parse": func(c *call) *val {
			return c.Return(newURL(c, value.Concat(value.Unknown(0), value.Text("/"), c.Arg(1))))
		},
		"URL.String": func(c *call) *val { return urlText(c, c.Arg(0)) },
		"URL.Query":  func(c *call) *val { return c.Results(0) },
		"Values.Set Values.Add": func(c *call) *val {
			c.Set(c.Arg(0), entryName(c.Arg(1)), c.Arg(2))
			return value.Zero
		},
		"Values.Encode": func(c *call) *val { return value.Unknown(c.Flags(c.Contents(c.Arg(0)))) },
		"Error.Timeout Error.Temporary Error.Error": onCause("net/url.Error.Err"),
	}})
}

// localPath marks an unknown string that names a file, and so is no URL.
const localPath = "·path"

var verb = regexp.MustCompile(`%[-+# 0-9.\[\]*]*[a-zA-Z%]`)

// format keeps the known parts of what Sprintf would give.
func format(c *call, layout, args *val) *val {
	text, known := layout.Literal()
	values, exact := c.Elements(args)
	if !known || !exact || strings.Contains(text, "%[") {
		return value.Unknown(c.Flags(layout, args))
	}
	parts := []*val{value.Text("").With(c.Flags(layout) | c.Flags(values...))}
	for i, literal := range verb.Split(strings.ReplaceAll(text, "%%", ""), -1) {
		if i > 0 && i <= len(values) {
			parts = append(parts, printed(values[i-1]))
		}
		parts = append(parts, value.Text(literal))
	}
	return value.Concat(parts...)
}

func printed(v *val) *val {
	if n, exact := v.Exact(); exact && v.Has(value.Status) {
		return value.Text(strconv.Itoa(int(n)))
	}
	if err, ok := value.As[*errorValue](v); ok {
		return err.message()
	}
	if v.Kind != value.KindText {
		return value.Unknown(0)
	}
	return v
}

func textTest(test func(s, part string) bool) engine.Model {
	return func(c *call) *val {
		text, known := c.Arg(0).Literal()
		part, partKnown := c.Arg(1).Literal()
		if partKnown && strings.HasPrefix(part, "http") && (c.Arg(0).Text == localPath || !known && asksForFile(c)) {
			return value.False
		}
		// The message of a failure has only the words that are known of it.
		if partKnown && (known || c.Arg(0).Has(value.Verdict|value.Status)) {
			if c.Arg(0).Has(value.Status) {
				c.ReadsStatusUnseen()
			}
			return value.Bool(test(text, part))
		}
		return c.Results(0)
	}
}

// asksForFile reports whether the call lies under a dependency's function that the user's code knows as one for files.
func asksForFile(c *call) bool {
	own := c.At.Own()
	return own != nil && own != c.At && own.Call != nil && (strings.HasSuffix(own.Call.Method, "File") || strings.HasSuffix(own.Call.Method, "Files")) &&
		ir.Mentions(own.Call.Method, "load", "read", "open", "parse") && !ir.Mentions(own.Call.Method, "download", "upload")
}

func textMap(change func(string) string) engine.Model {
	return func(c *call) *val {
		if c.Arg(0).Kind == value.KindUnknown || c.Arg(0).Kind == value.KindChoice {
			return c.Arg(0)
		}
		return value.Text(change(c.Arg(0).Pattern())).With(c.Flags(c.Arg(0)))
	}
}

func parseNumber(c *call) *val {
	text, known := c.Arg(0).Literal()
	if !known {
		return c.Return(carrySetting(c.Arg(0), c.Flags(c.Arg(0))))
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return value.Tuple(value.Zero, newError(nil))
	}
	return value.Tuple(value.Number(n), value.Zero)
}

// carrySetting returns an unknown value that keeps the name of the setting that from was read from.
func carrySetting(from *val, flags value.Flags) *val {
	v := value.Unknown(flags)
	if from.Kind == value.KindUnknown {
		v.Text = from.Text
	}
	return v
}

func joinPath(c *call, base, rest *val) *val {
	elements, _ := c.Elements(rest)
	var parts []*val
	if base != nil {
		parts = append(parts, base)
	}
	for _, element := range elements {
		if len(parts) > 0 && !strings.HasPrefix(element.Pattern(), "/") {
			parts = append(parts, value.Text("/"))
		}
		parts = append(parts, element)
	}
	return value.Concat(parts...)
}

var urlType = ir.Symbol{Package: "net/url", Name: "URL"}

// parsedFrom is the text that a URL was parsed from.
const parsedFrom = "·text"

func newURL(c *call, text *val) *val {
	u := c.New(urlType)
	c.Fill(u, c.Flags(text))
	c.Set(u, parsedFrom, text)
	return u
}

func urlText(c *call, u *val) *val {
	text := c.Get(u, parsedFrom, ir.String)
	if text.Kind == value.KindZero {
		text = value.Unknown(c.Flags(u))
	}
	for name, part := range c.Contents(u).Members {
		switch ir.LastName(name) {
		case "Path":
			text = value.Concat(value.Unknown(text.Flags&value.Inherited), value.Text("/"), value.Text(strings.TrimPrefix(part.Pattern(), "/"))).With(c.Flags(part))
		case "Host", "Scheme", "RawQuery":
			text = text.With(c.Flags(part))
		}
	}
	return text
}

func entryName(key *val) string {
	if name, known := key.Literal(); known && name != "" {
		return name
	}
	return value.Elsewhere
}

var graphQLQuery = regexp.MustCompile(`(^|"query":\s*")\s*(query\b[^{]*)?\{\s*\w+\s*[({]`)

// textFlags says what a constant string shows of a request that contains it.
func textFlags(text string) value.Flags {
	if len(text) < len("eventId") {
		return 0
	}
	var flags value.Flags
	if len(text) <= len("client_message_id") && !strings.Contains(text, " ") && ir.NamesEvent(text) {
		flags |= value.Keyed
	}
	lower := strings.ToLower(text)
	if strings.Contains(lower, "idempoten") || strings.Contains(lower, "clienttoken") || strings.Contains(text, `"requestId"`) {
		flags |= value.Keyed
	}
	switch {
	case strings.Contains(text, "mutation"):
		flags |= value.Mutating
	case strings.Contains(text, "client_credentials"), strings.Contains(text, "{") && graphQLQuery.MatchString(text):
		flags |= value.Repeatable
	}
	return flags
}

// hole is a string of which nothing is known.
func hole() *val { return value.Text(trace.Hole) }
