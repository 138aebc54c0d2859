package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/resilvet/resilvet/internal/finding"
)

// callTextAt returns the call text at the @ in source.
func callTextAt(t *testing.T, source string) string {
	t.Helper()
	before, after, _ := strings.Cut(source, "@")
	path := filepath.Join(t.TempDir(), "a.go")
	if err := os.WriteFile(path, []byte(before+after), 0o666); err != nil {
		t.Fatal(err)
	}
	return new(Files).CallText(finding.Position{File: path, Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n")})
}

func TestCallText(t *testing.T) {
	for body, want := range map[string]string{
		`r, err := c.Get@(base + "/a  b")`:                    `c.Get(base+"/a  b")`,
		"f(c.\r\n\tPost@( // why\r\n\ta,\r\n\tb,\r\n))":       "c.Post(a, b)",
		"retry.Do@(func() error { return send(1) }, 3)":       "retry.Do(func()error{}, 3)",
		"c := &http.Client@{\nTransport: t,\n}":               "http.Client{Transport:t}",
		"@for i := range 3 { f(i) }":                          "for i:=range 3{}",
		"c.@Timeout = 30":                                     "c.Timeout=30",
		"//line other.go:90\nhttp.Get@(url)":                  "http.Get(url)",
		"_ = T{Timeout@: 30, Other: 1}":                       "Timeout:30",
		"@go func() { f() }()":                                "go func(){}()",
		"if err := f(); err != nil { time.Sleep@(d * 2) }; g": "time.Sleep(d*2)",
	} {
		if got := callTextAt(t, "package p\nfunc F() {\n"+body+"\n}"); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestMissingFileHasNoText(t *testing.T) {
	at := finding.Position{File: filepath.Join(t.TempDir(), "gone.go"), Line: 1, Column: 9}
	files := new(Files)
	if before, from := files.Line(at); before+from+files.CallText(at) != "" {
		t.Errorf("got %q, %q, %q", before, from, files.CallText(at))
	}
}

func FuzzCallText(f *testing.F) {
	f.Add("package p\nfunc F() { retry.Do@(func() { g() }, 3) }")
	f.Add("package p\nvar v = T{A@: 1}")
	f.Fuzz(func(t *testing.T, source string) {
		if first, again := callTextAt(t, source), callTextAt(t, source); first != again {
			t.Errorf("got %q, then %q", first, again)
		}
	})
}
