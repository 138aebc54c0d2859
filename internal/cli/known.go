package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/baseline"
	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/gate"
	"github.com/resilvet/resilvet/internal/output"
)

// known is what a team has already accepted: a baseline, a merge base, both or neither.
type known struct {
	// against names the sources for a reader.
	against []string
	base    gate.Base
	baseRun *baseRun
	// listed holds the baseline's entries and inBase those of the merge base.
	listed, inBase []baseline.Entry
	additions      []output.Addition
}

// readKnown does what can fail quickly, before any analysis.
func (in *invocation) readKnown(ctx context.Context, o *checkOptions) (k *known, err error) {
	k = new(known)
	if o.newFrom != "" {
		if k.base, err = gate.FindBase(ctx, in.Dir, o.newFrom); err != nil {
			return nil, err
		}
		k.against = append(k.against, fmt.Sprintf("%s at %.12s", o.newFrom, k.base.Commit))
	}
	if o.baseline != "" {
		k.listed, err = baseline.Read(in.abs(o.baseline))
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("there is no baseline at %s; make one with:\nresilvet -write-baseline %[1]s", o.baseline)
		}
		k.against = append(k.against, o.baseline)
	}
	return k, err
}

// completeKnown analyses the merge base, and narrows k to what head can speak of.
func (in *invocation) completeKnown(ctx context.Context, k *known, head *analysis, o *checkOptions) error {
	if o.newFrom != "" {
		if err := in.examineBase(ctx, k, head, o); err != nil {
			return err
		}
	}
	// An entry of a package that was not looked at is neither fixed nor a match for a copy of it.
	failed := func(e baseline.Entry) bool {
		return slices.ContainsFunc(head.Failures, func(f driver.Failure) bool { return f.Package == e.Package })
	}
	k.inBase = slices.DeleteFunc(k.inBase, failed)
	if len(k.listed) == 0 {
		return nil
	}
	named, err := head.namedPackages(ctx)
	k.listed = slices.DeleteFunc(k.listed, func(e baseline.Entry) bool {
		return failed(e) || !named(e.Package) || !reports(head.request.Settings, e.Rule, e.Kind)
	})
	return err
}

// compare returns the occurrences that are not known, and how the rest stand.
func (k *known) compare(a *analysis) ([]finding.Occurrence, *output.Comparison) {
	if len(k.against) == 0 {
		return a.Occurrences, nil
	}
	entries := a.entries()
	isListed, stale := baseline.Match(k.listed, entries)
	isInBase, fixed := baseline.Match(k.inBase, entries)
	if k.base.Commit == "" {
		fixed = stale
	}
	var fresh []finding.Occurrence
	for i, o := range a.Occurrences {
		if !isListed[i] && !isInBase[i] {
			fresh = append(fresh, o)
		}
	}
	return fresh, &output.Comparison{
		Against:   strings.Join(k.against, " and "),
		Unchanged: max(len(finding.Group(a.Occurrences))-len(finding.Group(fresh)), 0),
		Fixed:     fixed, Stale: stale, Additions: k.additions,
	}
}

// nameChanges tells what may have loosened the gate, and what can leave the baseline.
func (in *invocation) nameChanges(c *output.Comparison) {
	if c == nil {
		return
	}
	for _, added := range c.Additions {
		in.say("%s: %s", added.What, output.Plain(output.Place(in.paths.FromDir(added.At.File), added.At)+": "+added.Text))
	}
	if len(c.Stale) > 0 {
		note := "these baseline entries no longer match; run -write-baseline to drop them:"
		for _, entry := range c.Stale {
			note += "\n" + output.Plain(entry.String())
		}
		in.say("%s", note)
	}
}
