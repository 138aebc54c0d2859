package baseline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var fetch = Entry{Package: "m/api", Function: "m/api.Fetch", Rule: "notimeout", Kind: "http", Callee: "net/http.Client.Get", Cause: "m/api.client", Text: `client.Get(base+"/a<b>")`}

func changed(edit func(*Entry)) Entry {
	e := fetch
	edit(&e)
	return e
}

func TestMatch(t *testing.T) {
	edited := changed(func(e *Entry) { e.Text = "client.Get(url)" })
	moved := changed(func(e *Entry) { e.Package, e.Function = "m/web", "m/web.Load" })
	for name, test := range map[string]struct {
		known, now []Entry
		want       []bool
		gone       int
	}{
		"same":                      {[]Entry{fetch}, []Entry{fetch}, []bool{true}, 0},
		"a second copy":             {[]Entry{fetch}, []Entry{fetch, fetch}, []bool{true, false}, 0},
		"one of two removed":        {[]Entry{fetch, fetch}, []Entry{fetch}, []bool{true}, 1},
		"arguments edited":          {[]Entry{fetch}, []Entry{edited}, []bool{true}, 0},
		"a call added before it":    {[]Entry{fetch}, []Entry{edited, fetch}, []bool{false, true}, 0},
		"moved":                     {[]Entry{fetch}, []Entry{moved}, []bool{true}, 0},
		"copied":                    {[]Entry{fetch}, []Entry{moved, fetch}, []bool{false, true}, 0},
		"moved with its cause":      {[]Entry{fetch}, []Entry{changed(func(e *Entry) { e.Function, e.Cause = "f", "c" })}, []bool{true}, 0},
		"client renamed":            {[]Entry{fetch}, []Entry{changed(func(e *Entry) { e.Cause, e.Text = "c", `c.Get(base+"/a<b>")` })}, []bool{true}, 0},
		"another call in its place": {[]Entry{fetch}, []Entry{changed(func(e *Entry) { e.Cause, e.Text = "c", "c.Get(url)" })}, []bool{false}, 1},
		"another call elsewhere":    {[]Entry{moved}, []Entry{edited}, []bool{false}, 1},
		"another kind":              {[]Entry{fetch}, []Entry{changed(func(e *Entry) { e.Kind = "dial" })}, []bool{false}, 1},
		"no text to go by, either":  {[]Entry{{Function: "a"}}, []Entry{{Function: "b"}}, []bool{false}, 1},
	} {
		if got, gone := Match(test.known, test.now); !slices.Equal(got, test.want) || len(gone) != test.gone {
			t.Errorf("%s: matched %v, gone %v", name, got, gone)
		}
	}
}

func TestFileIsSortedAndSurvivesEditors(t *testing.T) {
	first := Entry{Package: "m/a", Rule: "nojitter", Kind: "fixed"}
	path := filepath.Join(t.TempDir(), "baseline")
	if err := Write(path, []Entry{fetch, first, fetch}); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	text := string(data)
	if !strings.HasPrefix(text, "{\"resilvet-baseline\":1}\n{\"package\":\"m/a\",\"rule\":\"nojitter\",\"kind\":\"fixed\"}\n") || !strings.Contains(text, "<b>") {
		t.Errorf("wrote:\n%s", text)
	}
	for name, variant := range map[string]string{
		"as written":       text,
		"Windows":          "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"blank lines":      strings.ReplaceAll(text, "\n", " \n\n"),
		"no final newline": strings.TrimSpace(text),
		"two headers":      text + "{\"resilvet-baseline\":1}\n",
	} {
		if got, _, err := decode(variant); err != nil || !slices.Equal(got, []Entry{first, fetch, fetch}) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestReadNamesTheFault(t *testing.T) {
	header := string(encode(nil))
	for content, want := range map[string]string{
		"":                          ":1: not a resilvet baseline",
		`{"resilvet-baseline":2}`:   ":1: a version 2 baseline",
		header + "<<<<<<< HEAD\n":   ":2: a merge conflict",
		header + "\n{\"package\":":  ":3: want one JSON object a line",
		header + `{"rule":"other"}`: ":2: not a baseline entry",
	} {
		path := filepath.Join(t.TempDir(), "baseline")
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), path+want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(string(encode([]Entry{fetch, fetch})))
	f.Fuzz(func(t *testing.T, text string) {
		entries, _, err := decode(text)
		if err != nil {
			return
		}
		again, _, err := decode(string(encode(entries)))
		if matched, gone := Match(entries, again); err != nil || len(gone) > 0 || slices.Contains(matched, false) {
			t.Errorf("%v came back as %v, %v", entries, again, err)
		}
	})
}
