package cli

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"io"
	"slices"

	"github.com/resilvet/resilvet/internal/driver"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/fix/patch"
	"github.com/resilvet/resilvet/internal/output"
)

// fixRounds bounds -fix, where one fix can bring the next to light.
const fixRounds = 5

// applyFixes cures what it can of the occurrences that are not known, and returns the analysis of the result.
func (in *invocation) applyFixes(ctx context.Context, head *analysis, k *known) (*analysis, error) {
	fixes, changed := 0, map[string]bool{}
	for range fixRounds {
		fresh, _ := k.compare(head)
		files, err := fixedFiles(ctx, head, fresh)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			break
		}
		if head, err = in.writeFixes(ctx, head, files); err != nil {
			return nil, err
		}
		for _, file := range files {
			fixes, changed[file.Path] = fixes+file.Fixes, true
		}
	}
	in.say("fixed %s in %s", output.Count(fixes, "place"), output.Count(len(changed), "file"))
	return head, nil
}

func fixedFiles(ctx context.Context, a *analysis, occurrences []finding.Occurrence) ([]patch.File, error) {
	plan, err := patch.New(ctx, a.request, occurrences)
	if err != nil {
		return nil, err
	}
	return plan.Files()
}

// writeFixes writes files and analyses again. It puts them back if a package no longer type-checks.
func (in *invocation) writeFixes(ctx context.Context, before *analysis, files []patch.File) (*analysis, error) {
	for _, file := range files {
		if err := file.Write(); err != nil {
			return nil, err
		}
	}
	after, err := in.analyse(ctx, "checking the fixes", before.request)
	if err != nil {
		return nil, err
	}
	for _, failure := range after.Failures {
		if !slices.ContainsFunc(before.Failures, func(old driver.Failure) bool { return old.Package == failure.Package }) {
			err = fmt.Errorf("the last fixes were undone, because they broke %s; please report this:\n%s", failure.Package, failure.Message)
			for _, file := range files {
				err = errors.Join(err, file.Restore())
			}
			return nil, err
		}
	}
	return after, nil
}

func (in *invocation) printDiff(ctx context.Context, head *analysis, occurrences []finding.Occurrence) error {
	files, err := fixedFiles(ctx, head, occurrences)
	for _, file := range files {
		if _, err := io.WriteString(in.Stdout, file.Diff(in.paths.FromDir(file.Path))); err != nil {
			return err
		}
	}
	return err
}

// suggest gives each finding the edits that lie in its own file.
func suggest(ctx context.Context, head *analysis, occurrences []finding.Occurrence, findings []output.Finding) error {
	plan, err := patch.New(ctx, head.request, occurrences)
	place := func(at token.Position) finding.Position { return finding.Position{Line: at.Line, Column: at.Column} }
	for i := range findings {
		f := &findings[i]
		for _, o := range f.Occurrences {
			for _, edit := range plan[o.Repair] {
				suggestion := output.Suggestion{Start: place(edit.Start), End: place(edit.End), Text: edit.Text}
				if o.Repair.At.File == f.Position.File && !slices.Contains(f.Suggestions, suggestion) {
					f.Suggestions = append(f.Suggestions, suggestion)
				}
			}
		}
	}
	return err
}
