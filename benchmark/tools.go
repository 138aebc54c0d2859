package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/resilvet/resilvet/benchmark/internal/cost"
)

type tool struct {
	name, title string
	// command returns the command line and environment that keep the tool's results in cache.
	command func(cache string) (args, env []string)
	// config is written to the cache directory, as config.yml.
	config string
	// fill, if set, adds to the cache directory what the command needs.
	fill func(cache string) error
}

const golangciConfig = `version: "2"
run: {tests: false, timeout: 0s}
linters:
  default: none
  enable: [%s]
  settings:
    gosec: {includes: [G112, G114, G118]}
`

func golangci(cache string) (args, env []string) {
	return []string{"golangci-lint", "run", "--allow-parallel-runners", "-c", filepath.Join(cache, "config.yml"), "./..."},
		[]string{"GOLANGCI_LINT_CACHE=" + cache}
}

func resilvet(flags ...string) tool {
	return tool{name: "resilvet", title: strings.Join(append([]string{"resilvet"}, flags...), " "), command: func(cache string) (args, env []string) {
		return slices.Concat([]string{"resilvet"}, flags, []string{"./..."}), []string{"RESILVET_CACHE=" + cache}
	}}
}

// Like resilvet, the peers leave out tests, except go vet, which cannot.
var tools = []tool{
	resilvet(),
	{name: "noctx", title: "golangci-lint, noctx", command: golangci, config: fmt.Sprintf(golangciConfig, "noctx")},
	{name: "three", title: "golangci-lint, three linters", command: golangci, config: fmt.Sprintf(golangciConfig, "noctx, contextcheck, gosec")},
	{name: "staticcheck", title: "staticcheck", command: func(cache string) (args, env []string) {
		return []string{"staticcheck", "-tests=false", "./..."}, []string{"STATICCHECK_CACHE=" + cache}
	}},
	{name: "vet", title: "go vet", command: func(cache string) (args, env []string) {
		// Its results share the build cache, and a flag is part of their key.
		return []string{"go", "vet", "-printf.funcs=" + filepath.Base(cache), "./..."}, nil
	}},
}

// sample is the cost of one run. memory is the peak of its largest process, in bytes.
type sample struct {
	wall, cpu time.Duration
	memory    int64
}

// run runs t in dir. Findings are not a failure; code that it could not load is.
func (t tool) run(dir, cache string, extraEnv ...string) (sample, error) {
	if t.config != "" {
		if err := os.WriteFile(filepath.Join(cache, "config.yml"), []byte(t.config), 0o666); err != nil {
			return sample{}, err
		}
	}
	if t.fill != nil {
		if err := t.fill(cache); err != nil {
			return sample{}, err
		}
	}
	args, env := t.command(cache)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), env...), extraEnv...)
	start := time.Now()
	output, err := cmd.CombinedOutput()
	wall := time.Since(start)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 &&
		!bytes.Contains(output, []byte("(typecheck)")) && !bytes.Contains(output, []byte("(compile)")) {
		err = nil
	}
	if err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, output)
	}
	cpu, memory := cost.Of(cmd.ProcessState)
	return sample{wall, cpu, memory}, nil
}
