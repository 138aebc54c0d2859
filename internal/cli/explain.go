package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/manual"
)

func (in *invocation) explain(_ context.Context, args []string) (int, error) {
	rules := catalog.Rules()
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		_, err := io.WriteString(in.Stdout, manual.List(rules))
		return exitClean, err
	}
	// A name may be pasted from a finding, as "(rule/kind)".
	name, _, _ := strings.Cut(strings.Trim(strings.Join(args, " "), "()"), "/")
	var names []string
	for _, r := range rules {
		if r.Name == name {
			_, err := io.WriteString(in.Stdout, manual.Text(r))
			return exitClean, err
		}
		names = append(names, r.Name)
	}
	return 0, fmt.Errorf("no rule is named %q; choose from %s", name, strings.Join(names, ", "))
}
