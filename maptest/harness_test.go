package maptest

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const example = "../examples/services"

// bin holds what the tests build.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "resilvet-map-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	for name, value := range map[string]string{"GOWORK": "off", "RESILVET_CACHE": filepath.Join(bin, "cache"), "RESILVET_CONFIG": ""} {
		os.Setenv(name, value)
	}
	if err := build("..", "./cmd/resilvet"); err != nil {
		log.Panic(err)
	}
	m.Run()
}

func build(module, pattern string) error {
	if out, err := exec.Command("go", "build", "-C", module, "-o", bin+string(filepath.Separator), pattern).CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", pattern, err, out)
	}
	return nil
}

// unpack returns a directory that holds the files of an archive in testdata.
func unpack(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	must(t, err)
	dir := t.TempDir()
	for _, file := range archive.Files {
		write(t, dir, file.Name, string(file.Data))
	}
	return dir
}

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run runs `resilvet map`, which must exit with status.
func run(t *testing.T, dir string, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd := exec.Command(filepath.Join(bin, "resilvet"), append([]string{"map"}, args...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &out, &errs
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		t.Fatalf("map %v: %v, want status %d\n%s%s", args, err, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func format(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	out, _ := run(t, dir, 0, append(args, "-format", name)...)
	return out
}

// saved is the part of the JSON form that the tests read.
type saved struct {
	Calls []struct {
		File, Function, Protocol, Method, Timeout string
		Line                                      int
	}
	Chains []chain
	Faults []struct{ Kind, Message string }
}

type chain struct {
	Entry struct{ Name string }
	Hops  []struct {
		Depth                             int
		Request, Deadline, Timeout, Takes string
		Carried, Overrun                  bool
		Requests                          json.RawMessage
		Suggested                         string `json:"suggested_timeout"`
	}
	Latency  string          `json:"worst_latency"`
	Requests json.RawMessage `json:"worst_requests"`
}

func mapOf(t *testing.T, dir string, args ...string) (m saved) {
	t.Helper()
	must(t, json.Unmarshal([]byte(format(t, dir, "json", args...)), &m))
	return m
}

func (m saved) chain(t *testing.T, entry string) chain {
	t.Helper()
	for _, c := range m.Chains {
		if c.Entry.Name == entry {
			return c
		}
	}
	t.Fatalf("no chain from %s", entry)
	return chain{}
}

func (c chain) lines() (lines []string) {
	for _, h := range c.Hops {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%d %s: deadline %s carried %t, timeout %s takes %s, %s requests, overrun %t %s",
			h.Depth, h.Request, h.Deadline, h.Carried, h.Timeout, h.Takes, h.Requests, h.Overrun, h.Suggested)))
	}
	return lines
}

func (m saved) faults() (lines []string) {
	for _, f := range m.Faults {
		lines = append(lines, f.Kind+": "+f.Message)
	}
	return lines
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if g, w := strings.Join(got, "\n"), strings.Join(want, "\n"); g != w {
		t.Errorf("got\n%s\nwant\n%s", g, w)
	}
}

// wantText ignores how a table pads its cells.
func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	squeezed := strings.Join(strings.Fields(text), " ")
	if missing := slices.DeleteFunc(wanted, func(want string) bool { return strings.Contains(squeezed, want) }); len(missing) > 0 {
		t.Errorf("no %q in\n%s", missing, text)
	}
}
