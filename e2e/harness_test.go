package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"
)

// checkout is the repository's root; bin holds what the tests build.
var checkout, bin, resilvet string

func TestMain(m *testing.M) {
	var err error
	if checkout, err = filepath.Abs(".."); err != nil {
		log.Fatal(err)
	}
	if bin, err = os.MkdirTemp("", "resilvet-e2e-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	if resilvet, err = build(checkout, "./cmd/resilvet", "resilvet"); err != nil {
		log.Panic(err)
	}
	for name, value := range map[string]string{
		"RESILVET_CACHE": filepath.Join(bin, "cache"), "GOLANGCI_LINT_CACHE": filepath.Join(bin, "golangci-cache"),
		"RESILVET_CONFIG": "", "NO_COLOR": "", "GOWORK": "",
		"GIT_CONFIG_GLOBAL": os.DevNull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_ALLOW_PROTOCOL": "file",
		"GIT_AUTHOR_NAME": "test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.com",
	} {
		os.Setenv(name, value)
	}
	m.Run()
}

func build(module, pkg, name string, flags ...string) (string, error) {
	path := filepath.Join(bin, name)
	cmd := exec.Command("go", slices.Concat([]string{"build", "-C", module, "-o", path}, flags, []string{pkg})...)
	cmd.Env = append(os.Environ(), "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", name, err, out)
	}
	return path, nil
}

// host returns a function that gives the path of a program under tools, building it once.
func host(name, pkg string) func(*testing.T) string {
	built := sync.OnceValues(func() (string, error) { return build(filepath.Join("tools", name), pkg, name) })
	return func(t *testing.T) string {
		t.Helper()
		if testing.Short() {
			t.Skip("builds " + name)
		}
		path, err := built()
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
}

var (
	golangci   = host("golangci", ".")
	reviewdog  = host("reviewdog", "github.com/reviewdog/reviewdog/cmd/reviewdog")
	actionlint = host("actionlint", "github.com/rhysd/actionlint/cmd/actionlint")
)

// place is a directory to edit and run commands in.
type place struct {
	*testing.T
	dir   string
	env   []string
	stdin string
}

func empty(t *testing.T) place {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return place{T: t, dir: dir}
}

func (p place) in(dir string) place { p.dir = p.path(dir); return p }

func (p place) with(env ...string) place { p.env = slices.Concat(p.env, env); return p }

func (p place) path(name string) string { return filepath.Join(p.dir, name) }

func (p place) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// lay writes the files of testdata/NAME.txtar.
func (p place) lay(name string) place {
	p.Helper()
	return p.unpack(p.shipped(filepath.Join("e2e", "testdata", name+".txtar")))
}

// unpack writes the files of a txtar archive.
func (p place) unpack(archive string) place {
	p.Helper()
	for _, file := range txtar.Parse([]byte(archive)).Files {
		p.write(file.Name, string(file.Data))
	}
	return p
}

// shipped returns a file of the resilvet repository.
func (p place) shipped(name string) string {
	p.Helper()
	p.dir = checkout
	return p.read(name)
}

func (p place) read(name string) string {
	p.Helper()
	data, err := os.ReadFile(p.path(name))
	p.check(err)
	return string(data)
}

func (p place) write(name, content string) {
	p.Helper()
	p.check(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.check(os.WriteFile(p.path(name), []byte(content), 0o666))
}

// replace edits a file, which must hold old.
func (p place) replace(name, old, new string) {
	p.Helper()
	content := p.read(name)
	if !strings.Contains(content, old) {
		p.Fatalf("%s lacks %q", name, old)
	}
	p.write(name, strings.ReplaceAll(content, old, new))
}

func (p place) git(args ...string) string {
	p.Helper()
	return strings.TrimSpace(p.run("git", args...).exits(0).stdout)
}

// commitMain makes the place a repository with its files on main, and starts a branch.
func (p place) commitMain() place {
	p.Helper()
	p.git("init", "--quiet", "--initial-branch=main")
	p.commit()
	p.git("checkout", "--quiet", "-b", "change")
	return p
}

func (p place) commit() {
	p.Helper()
	p.git("add", "--all")
	p.git("commit", "--quiet", "--allow-empty", "--message=work")
}

// outcome is how a command ended.
type outcome struct {
	*testing.T
	command, stdout, stderr string
	status                  int
}

func (p place) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), program, args...)
	cmd.Dir = p.dir
	cmd.Env, cmd.Stdin = append(cmd.Environ(), p.env...), strings.NewReader(p.stdin)
	return cmd
}

func (p place) run(program string, args ...string) outcome {
	p.Helper()
	cmd := p.command(program, args...)
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		p.check(err)
	}
	return outcome{p.T, cmd.String(), stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (p place) resilvet(args ...string) outcome {
	p.Helper()
	return p.run(resilvet, args...)
}

func (o outcome) require(ok bool, want string) outcome {
	o.Helper()
	if !ok {
		o.Fatalf("%s\nwant %s; exit status %d\nstdout:\n%s\nstderr:\n%s", o.command, want, o.status, o.stdout, o.stderr)
	}
	return o
}

func (o outcome) exits(status int) outcome {
	o.Helper()
	return o.require(o.status == status, fmt.Sprint("exit status ", status))
}

// prints wants texts on standard output, says on standard error, and omits on neither.
func (o outcome) prints(texts ...string) outcome { o.Helper(); return o.has(o.stdout, true, texts) }
func (o outcome) says(texts ...string) outcome   { o.Helper(); return o.has(o.stderr, true, texts) }
func (o outcome) omits(texts ...string) outcome {
	o.Helper()
	return o.has(o.stdout+o.stderr, false, texts)
}

func (o outcome) has(output string, want bool, texts []string) outcome {
	o.Helper()
	for _, text := range texts {
		o.require(strings.Contains(output, text) == want, fmt.Sprintf("%q present: %t", text, want))
	}
	return o
}

// decode reads standard output as JSON.
func decode[T any](o outcome) (value T) {
	o.Helper()
	err := json.Unmarshal([]byte(o.stdout), &value)
	o.require(err == nil, fmt.Sprint("JSON: ", err))
	return value
}
