package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// Config says how to run the go command.
type Config struct {
	Dir string
	// Env is added to the process's environment.
	Env   []string
	Tags  string
	Tests bool
	// Lenient lets a wildcard match nothing, so long as another pattern matches.
	Lenient bool
}

// listed is one record of go list.
type listed struct {
	ImportPath, Name, Dir, ForTest    string
	GoFiles, CgoFiles, Imports, Match []string
	ImportMap                         map[string]string
	Standard, DepOnly                 bool
	Module                            *module
	Error                             *struct{ Pos, Err string }
	// only is Package.Only.
	only []string
}

func (r *listed) files() []string { return slices.Concat(r.GoFiles, r.CgoFiles) }

// absent reports whether the go command found no such package.
func (r *listed) absent() bool { return r.Error != nil && r.Name == "" && len(r.files()) == 0 }

type module struct {
	Path, Version, GoVersion, Dir string
	Replace                       *module
}

// Leaving out EmbedFiles keeps the go command from looking for embedded files, which may not be built yet.
const listedFields = "ImportPath,Name,Dir,ForTest,GoFiles,CgoFiles,Imports,Match,ImportMap,Standard,DepOnly,Module,Error"

// goEnv is the part of go env that loading depends on.
type goEnv struct{ GOVERSION, GOARCH, GOMOD, GOWORK string }

func (c Config) list(ctx context.Context, patterns []string) ([]*listed, error) {
	args := []string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + listedFields}
	if c.Tags != "" {
		args = append(args, "-tags="+c.Tags)
	}
	if c.Tests {
		args = append(args, "-test")
	}
	records, warnings, err := goJSON[listed](ctx, c, slices.Concat(args, []string{"--"}, patterns))
	// The go command only warns of a wildcard that matches nothing, and a gate would pass on code that it never read.
	if warning := matchedNone.FindStringSubmatch(warnings); warning != nil && !c.Lenient {
		pattern, _ := strconv.Unquote(warning[1])
		return nil, c.unmatched(pattern, "")
	}
	return records, err
}

func (c Config) env(ctx context.Context) (*goEnv, error) {
	envs, _, err := goJSON[goEnv](ctx, c, []string{"env", "-json", "GOVERSION", "GOARCH", "GOMOD", "GOWORK"})
	if err != nil {
		return nil, err
	}
	if len(envs) == 0 {
		return nil, errors.New("go env printed nothing")
	}
	return envs[0], nil
}

// goJSON runs the go command and decodes the stream of values that it prints.
func goJSON[T listed | goEnv](ctx context.Context, c Config, args []string) (values []*T, warnings string, err error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = c.Dir
	// Without a C compiler the go command turns cgo off, and packages that need
	// it stop type-checking. Collecting garbage is a fifth of its time, and
	// frees little. The user's own settings come later, and win.
	cmd.Env = slices.Concat([]string{"CGO_ENABLED=1", "GOGC=1000"}, cmd.Environ(), c.Env)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if _, ok := errors.AsType[*exec.ExitError](err); ok && ctx.Err() == nil {
		return nil, "", explain(strings.TrimSpace(stderr.String()))
	}
	switch {
	case ctx.Err() != nil:
		return nil, "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return nil, "", errors.New("the go command is not on PATH: install Go, or add its bin directory to PATH")
	case err != nil:
		return nil, "", fmt.Errorf("running the go command: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); ; {
		value := new(T)
		if err := decoder.Decode(value); err == io.EOF {
			return values, stderr.String(), nil
		} else if err != nil {
			return nil, "", fmt.Errorf("reading the output of go %s: %w", args[0], err)
		}
		values = append(values, value)
	}
}
