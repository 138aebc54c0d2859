package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/resilvet/resilvet/internal/finding"
)

var names = []string{"notimeout", "notimeout/http", "notimeout/body", "nojitter", "nojitter/fixed"}

// load writes pairs of file name and content, and loads the first file.
func load(t *testing.T, files ...string) (*Settings, error) {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		write(t, filepath.Join(dir, file[0]), file[1])
	}
	return Load(filepath.Join(dir, files[0]), names)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

const everyKey = `version: 1
strict: true
tests: yes
generated: true
hop-ratio: 0.5
max-attempts: 3
inbound-deadline: 1m30s
exclude: [./legacy/, "**/*_mock.go"]
key-headers: X-Dedup
idempotent-paths:
  - /v1/*/search
remote-calls:
  - example.com/queue.Client.Publish
rules:
  nojitter: off
  notimeout/http: warning
  notimeout/body: true
`

func TestEveryKey(t *testing.T) {
	for name, content := range map[string]string{
		"plain":   everyKey,
		"Windows": "\uFEFF" + strings.ReplaceAll(everyKey, "\n", "\r\n"),
		"markers": "---\n" + everyKey + "---\n",
	} {
		got, err := load(t, FileName, content)
		want := &Settings{
			Strict: true, Tests: true, Generated: true, HopRatio: 0.5, MaxAttempts: 3, InboundDeadline: 90 * time.Second,
			KeyHeaders: []string{"X-Dedup"}, IdempotentPaths: []string{"/v1/*/search"}, RemoteCalls: []string{"example.com/queue.Client.Publish"},
			Rules:   map[string]Switch{"nojitter": Off, "notimeout/http": "warning", "notimeout/body": On},
			Exclude: []string{"legacy", "**/*_mock.go"}, Dir: got.Dir,
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for content, want := range map[string]string{
		"strict: true\nstrikt: true":          `:2: unknown key "strikt"; the keys are version, extends, rules, dependencies, links, strict,`,
		"\nstrict: maybe":                     `:2: strict is "maybe"; want true or false`,
		"strict:":                             ":1: want one value here",
		"strict: true\nstrict: false":         `:2: "strict" is stated twice`,
		"hop-ratio: 70":                       ":1: hop-ratio is \"70\"; want a number above 0",
		"hop-ratio: NaN":                      ":1: hop-ratio is",
		"max-attempts: 0":                     ":1: max-attempts is",
		"inbound-deadline: 30":                "want a duration with its unit",
		"exclude:\n  - a\n  - '[b'":           `:3: exclude is "[b"`,
		`exclude: [internal\legacy]`:          "forward slashes",
		"key-headers: A, B":                   "want a header name",
		"idempotent-paths: [search]":          "want a glob of URL paths",
		"remote-calls: [Publish]":             "want a function such as",
		"rules:\n  nojiter: off":              `:2: unknown rule or kind "nojiter"; choose from notimeout, nojitter`,
		"rules:\n  notimeout/htp: off":        "choose from notimeout/http, notimeout/body",
		"rules:\n  nojitter: info":            `:2: nojitter is "info"; want on, off, warning or error`,
		"rules: [nojitter]":                   `:1: want "key: value" lines`,
		"future-key: 1\nversion: 2":           `:2: version is "2"`,
		"\nextends: absent.yml":               ":2: open ",
		"extends: " + FileName:                "extends itself",
		"strict: true\n---\nstrict: false":    ":3: a second YAML document",
		"strict: true\n\ttests: true\nx: 'y'": ":2: not valid YAML: found a tab",
		"\nexclude: [a, b\ntests: true":       ":2: not valid YAML",
		"\ntests: 'x\n\nstrict: true":         ":2: not valid YAML",
		"strict: true\nfoo\ntests: true":      ":2: not valid YAML",
		"exclude:\n  - **/mocks":              "quote a value that starts with *",
	} {
		if _, err := load(t, FileName, content); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), FileName) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestExtends(t *testing.T) {
	s, err := load(t,
		"repo/"+FileName, "strict: false\nkey-headers: [B]\nrules: {nojitter: error}\nextends: ../org/go.yml",
		"org/go.yml", "extends: base.yml\nstrict: true\nexclude: [gen]\nrules: {nojitter: off, notimeout: off}",
		"org/base.yml", "key-headers: [A]\nmax-attempts: 2")
	if err != nil {
		t.Fatal(err)
	}
	if s.Strict || s.MaxAttempts != 2 || !slices.Equal(s.KeyHeaders, []string{"A", "B"}) || s.Rules["nojitter"] != "error" || s.Rules["notimeout"] != Off {
		t.Errorf("got %+v", s)
	}
	if filepath.Base(s.Dir) != "repo" || !s.Excludes(filepath.Join(s.Dir, "gen", "a.go")) {
		t.Errorf("a base's globs do not apply from %s", s.Dir)
	}
}

func TestOverride(t *testing.T) {
	s, _ := load(t, FileName, "max-attempts: 2\nstrict: true")
	before := s.Digest()
	var node yaml.Node
	if err := node.Encode(map[string]bool{"strict": false}); err != nil {
		t.Fatal(err)
	}
	if err := s.Override(&node, t.TempDir(), names); err != nil || s.Strict || s.MaxAttempts != 2 || s.Digest() == before {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestFindStopsAtTheRepository(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, FileName), "")
	write(t, filepath.Join(dir, "repo", ".git"), "")
	if got := Find(filepath.Join(dir, "a", "b")); got != filepath.Join(dir, FileName) {
		t.Errorf("from below, found %q", got)
	}
	if got := Find(filepath.Join(dir, "repo", "a")); got != "" {
		t.Errorf("from a repository, found %q", got)
	}
}

func TestExcludes(t *testing.T) {
	s := &Settings{Dir: t.TempDir(), Exclude: []string{"legacy", "**/*_mock.go"}}
	for file, want := range map[string]bool{"legacy/a/b.go": true, "legacy2/b.go": false, "a/legacy/b.go": false, "x_mock.go": true, "a/x_mock.go": true} {
		if got := s.Excludes(filepath.Join(s.Dir, file)); got != want {
			t.Errorf("Excludes(%s) = %t", file, got)
		}
	}
}

func TestLevel(t *testing.T) {
	// Each want is the level of notimeout/http, the strict notimeout/body and nojitter/fixed.
	for _, test := range []struct{ file, checks, want string }{
		{"", "", "error - warning"},
		{"strict: true", "", "error warning warning"},
		{"rules: {notimeout: on}", "", "error - warning"},
		{"rules: {notimeout: warning, nojitter/fixed: error}", "", "warning - error"},
		{"rules: {notimeout: off, notimeout/body: on}", "", "- warning warning"},
		{"", "notimeout", "error - -"},
		{"", "notimeout/body, nojitter", "- warning warning"},
		{"", "-nojitter", "error - -"},
		{"strict: true", "all,-notimeout/http", "- warning warning"},
		{"rules: {nojitter: off}", "nojitter", "- - warning"},
		{"rules: {notimeout/http: off}", "notimeout", "- - -"},
		{"rules: {notimeout: warning}", "notimeout/http", "warning - -"},
		{"rules: {notimeout/body: error}", "-notimeout", "- - warning"},
	} {
		s, err := load(t, FileName, test.file)
		if err == nil {
			err = s.Select(test.checks, names)
		}
		level := func(severity finding.Severity, on bool) string {
			if !on {
				return "-"
			}
			return string(severity)
		}
		got := level(s.Level("notimeout", "http", false, finding.Error)) + " " + level(s.Level("notimeout", "body", true, finding.Warning)) +
			" " + level(s.Level("nojitter", "fixed", false, finding.Warning))
		if err != nil || got != test.want {
			t.Errorf("%q with -checks %q: got %q, %v; want %q", test.file, test.checks, got, err, test.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(everyKey, "all,-nojitter")
	f.Add("exclude: &a [x]\nkey-headers: *a\nrules: &r {nojitter: *r}", "notimeout/http")
	f.Fuzz(func(t *testing.T, content, checks string) {
		if strings.Contains(content, "extends") {
			t.Skip("it could name any file")
		}
		s, err := load(t, FileName, content)
		if err != nil {
			if !strings.Contains(err.Error(), FileName) {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		if s.Select(checks, names) == nil && (!(s.HopRatio > 0 && s.HopRatio <= 1) || s.MaxAttempts < 1 || s.InboundDeadline < 0) {
			t.Errorf("accepted %+v", s)
		}
	})
}
