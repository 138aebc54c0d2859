package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/settings"
)

// selection is the flags and arguments of every command that analyses code.
type selection struct {
	flags                *flag.FlagSet
	config, checks, tags string
	strict, tests        bool
	patterns             []string
}

// newSelection declares the shared flags; a command adds its own to the flags field.
func newSelection() *selection {
	s := &selection{flags: flag.NewFlagSet("resilvet", flag.ContinueOnError)}
	s.flags.SetOutput(io.Discard)
	s.flags.StringVar(&s.config, "config", "", "read settings from `FILE` instead of the nearest "+settings.FileName)
	s.flags.StringVar(&s.checks, "checks", "", "a `LIST` of rules and kinds to report, as in notimeout,cascade/exceeds or all,-nojitter")
	s.flags.StringVar(&s.tags, "tags", "", "a comma-separated `LIST` of build tags")
	s.flags.BoolVar(&s.strict, "strict", false, "add the policy checks")
	s.flags.BoolVar(&s.tests, "tests", false, "report test code too")
	return s
}

// parse reads flags and package patterns, in any order.
func (s *selection) parse(args []string, help io.Writer) error {
	for {
		err := s.flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			fmt.Fprint(help, usage, "\nFlags:\n")
			s.flags.SetOutput(help)
			s.flags.PrintDefaults()
		}
		if err != nil {
			return fmt.Errorf("%w\nrun `resilvet -help` for the flags", err)
		}
		if args = s.flags.Args(); len(args) == 0 {
			return nil
		}
		s.patterns, args = append(s.patterns, args[0]), args[1:]
	}
}

// oneOf returns a flag setter that accepts only the choices.
func oneOf(target *string, choices ...string) func(string) error {
	return func(value string) error {
		if !slices.Contains(choices, value) {
			return errors.New("choose from " + strings.Join(choices, ", "))
		}
		*target = value
		return nil
	}
}

// nonEmpty returns a flag setter that catches a CI variable that was never set.
func nonEmpty(target *string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errors.New("it cannot be empty")
		}
		*target = value
		return nil
	}
}
