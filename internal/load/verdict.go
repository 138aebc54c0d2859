package load

import (
	"errors"
	"fmt"
	"go/scanner"
	"go/types"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/lower"
)

// shownErrors is how many of a package's errors its failure lists.
const shownErrors = 5

// judge completes the status that p inherits from its imports.
func (l *Loader) judge(p *Package, status Status, readErrors []error, typeErrors []types.Error, src lower.Source) Status {
	status.Err = l.verdict(p, readErrors, typeErrors, src, status.partial || p.Cgo)
	status.partial = status.partial || p.Cgo || status.Err != nil
	return status
}

// verdict returns why p cannot be analysed, or nil. Type errors that follow
// from a syntax error, or from a type that only cgo could supply, are left out.
func (l *Loader) verdict(p *Package, readErrors []error, typeErrors []types.Error, src lower.Source, partial bool) error {
	var lines []string
	for _, err := range readErrors {
		list, ok := errors.AsType[scanner.ErrorList](err)
		if !ok {
			lines = append(lines, err.Error())
		}
		for _, syntaxError := range list {
			lines = append(lines, syntaxError.Error())
		}
	}
	if len(lines) == 0 && p.Problem != "" {
		lines = append(lines, p.Problem)
	}
	if len(lines) == 0 {
		for _, err := range typeErrors {
			if !partial || !followsFromInvalid(err, src) {
				lines = append(lines, fmt.Sprintf("%s: %s", src.Position(err.Pos), err.Msg))
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	if more := len(lines) - shownErrors; more > 0 {
		lines = append(slices.Clip(lines[:shownErrors]), fmt.Sprintf("and %d more", more))
	}
	if err := tooNew("the standard library", l.graph.Toolchain); err != nil && p.Standard {
		lines = append(lines, err.Error())
	}
	return errors.New(strings.Join(lines, "\n"))
}
