package cli

import (
	"context"
	"fmt"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
)

func (in *invocation) writeBaseline(ctx context.Context, request driver.Request, path string) (int, error) {
	a, err := in.analyse(ctx, "analysing", request)
	if err != nil {
		return 0, err
	}
	if in.nameFailures(a); len(a.Failures) > 0 {
		return 0, fmt.Errorf("%s was not written, because it would lack the findings of those packages", path)
	}
	if err := baseline.Write(in.abs(path), a.entries()); err != nil {
		return 0, fmt.Errorf("writing %s: %w", path, err)
	}
	in.say("wrote %s: %s", path, in.newReport(a, a.Occurrences).Summary())
	return exitClean, nil
}
