package cli

import (
	"bufio"
	"context"
	"fmt"

	"github.com/resilvet/resilvet/internal/directive"
	"github.com/resilvet/resilvet/internal/output"
	"github.com/resilvet/resilvet/internal/suppress"
)

// directives lists what has been set aside, for a reviewer to read the reasons.
func (in *invocation) directives(ctx context.Context, args []string) (int, error) {
	selected := newSelection()
	if err := selected.parse(args, in.Stdout); err != nil {
		return 0, err
	}
	request, err := in.request(selected)
	if err != nil {
		return 0, err
	}
	a, err := in.analyse(ctx, "analysing", request)
	if err != nil {
		return 0, err
	}
	out := bufio.NewWriter(in.Stdout)
	for _, d := range a.Directives {
		line := output.Place(in.paths.FromDir(d.Position.File), d.Position) + ": " + suppress.Text(d.Directive)
		if d.Problem != "" {
			line += " (malformed: " + d.Problem + ")"
		} else if d.Verb == directive.Ignore && !d.Used {
			line += " (unused in this run)"
		}
		fmt.Fprintln(out, output.Plain(line))
	}
	if err := out.Flush(); err != nil {
		return 0, err
	}
	in.nameFailures(a)
	in.say("%s in %s", output.Count(len(a.Directives), "directive"), output.Count(a.Packages, "package"))
	if len(a.Failures) > 0 {
		return exitTrouble, nil
	}
	return exitClean, nil
}
