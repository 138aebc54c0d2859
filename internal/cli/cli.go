// Package cli is the resilvet command: arguments in, exit status out.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/resilvet/resilvet/internal/output"
)

// The exit statuses, the same in every format.
const (
	exitClean    = 0
	exitFindings = 1
	exitTrouble  = 2
)

// Process is what a run takes from its surroundings.
type Process struct {
	// Dir is the working directory; "" is the process's own.
	Dir            string
	Stdout, Stderr io.Writer
	Getenv         func(string) string
}

// invocation is one run of the command.
type invocation struct {
	Process
	paths output.Paths
}

// A command returns its exit status, or an error that stopped it.
type command func(in *invocation, ctx context.Context, args []string) (int, error)

// subcommands holds what the first argument can name; anything else is a check.
var subcommands = map[string]command{
	"map":        (*invocation).dependencyMap,
	"explain":    (*invocation).explain,
	"directives": (*invocation).directives,
	"help": func(in *invocation, ctx context.Context, _ []string) (int, error) {
		return in.check(ctx, []string{"-help"})
	},
}

const usage = `resilvet finds missing timeouts, unsafe retries and deadlines that do not add up.

Usage:
  resilvet [flags] [packages]             check; ./... by default
  resilvet map [flags] [packages]         every outbound dependency and what protects it
  resilvet explain [rule]                 what a rule means, with examples
  resilvet directives [flags] [packages]  list the suppressions and their reasons

Put -C DIR before all else to run in another directory.
Exit status: 0 nothing to report, 1 findings, 2 something could not be analysed.
`

// Run carries out a command line and returns its exit status.
func Run(ctx context.Context, args []string, process Process) int {
	in := &invocation{Process: process}
	status, err := in.run(ctx, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return exitClean
	case ctx.Err() != nil:
		in.say("interrupted")
		return exitTrouble
	case err != nil:
		in.say("%s", in.paths.Shorten(err.Error()))
		return exitTrouble
	}
	return status
}

func (in *invocation) run(ctx context.Context, args []string) (int, error) {
	// As with the go command, -C comes first, so that it holds for every subcommand.
	if len(args) > 0 && args[0] == "-C" {
		if len(args) == 1 {
			return 0, errors.New("-C needs a directory")
		}
		in.Dir, args = in.abs(args[1]), args[2:]
	}
	dir, err := filepath.Abs(in.Dir)
	if err != nil {
		return 0, err
	}
	// git reports real paths, and the go command must report the same ones.
	if in.Dir, err = filepath.EvalSymlinks(dir); err != nil {
		return 0, err
	}
	in.paths = output.Paths{Dir: in.Dir, Root: projectRoot(in.Dir)}
	if calledByGo(args) {
		return in.vet(ctx, args)
	}
	if len(args) > 0 && subcommands[args[0]] != nil {
		return subcommands[args[0]](in, ctx, args[1:])
	}
	return in.check(ctx, args)
}

// say writes a note to standard error, with any further lines indented.
func (in *invocation) say(format string, args ...any) {
	prefix := "resilvet: "
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		fmt.Fprintln(in.Stderr, prefix+output.Plain(line))
		prefix = "    "
	}
}
