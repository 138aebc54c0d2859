package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/output"
)

// checkOptions is the command line of a check.
type checkOptions struct {
	*selection
	format, failOn                   string
	reports                          []reportFile
	newFrom, baseline, writeBaseline string
	fix, diff, version               bool
}

// reportFile is a further copy of the report, in a format of its own.
type reportFile struct{ format, path string }

func (in *invocation) parseCheck(args []string) (*checkOptions, error) {
	o := &checkOptions{selection: newSelection(), format: "text", failOn: "warning"}
	formats := output.FormatNames()
	o.flags.Func("format", "write findings as `FORMAT`: "+strings.Join(formats, ", ")+" (default text)", oneOf(&o.format, formats...))
	o.flags.Func("report", "also write findings to a file, as `FORMAT=FILE`; may be repeated", func(value string) error {
		format, path, _ := strings.Cut(value, "=")
		if path == "" {
			return errors.New("want FORMAT=FILE")
		}
		o.reports = append(o.reports, reportFile{format, in.abs(path)})
		return oneOf(&format, formats...)(format)
	})
	o.flags.Func("fail-on", "exit 1 from this `SEVERITY` up: warning, error or none (default warning)", oneOf(&o.failOn, "warning", "error", "none"))
	o.flags.Func("new-from", "report only what the merge base with `REV` does not have", nonEmpty(&o.newFrom))
	o.flags.Func("baseline", "report only what `FILE` does not list", nonEmpty(&o.baseline))
	o.flags.Func("write-baseline", "list today's findings in `FILE`", nonEmpty(&o.writeBaseline))
	o.flags.BoolVar(&o.fix, "fix", false, "apply the mechanical fixes, then report what is left")
	o.flags.BoolVar(&o.diff, "diff", false, "print the fixes as a patch instead of the findings, and change nothing")
	o.flags.BoolVar(&o.version, "version", false, "print the version")
	if err := o.parse(args, in.Stdout); err != nil {
		return nil, err
	}
	switch {
	case o.writeBaseline != "" && (o.newFrom != "" || o.baseline != "" || o.fix || o.diff || len(o.reports) > 0):
		return nil, errors.New("-write-baseline lists every finding as it stands: drop -new-from, -baseline, -fix, -diff and -report")
	case o.diff && o.format != "text":
		return nil, errors.New("-diff writes a patch to standard output: use -report FORMAT=FILE in place of -format")
	}
	return o, nil
}

func (in *invocation) check(ctx context.Context, args []string) (int, error) {
	o, err := in.parseCheck(args)
	if err != nil {
		return 0, err
	}
	if o.version {
		_, err := fmt.Fprintln(in.Stdout, versionLine())
		return exitClean, err
	}
	request, err := in.request(o.selection)
	if err != nil {
		return 0, err
	}
	if o.writeBaseline != "" {
		return in.writeBaseline(ctx, request, o.writeBaseline)
	}
	known, err := in.readKnown(ctx, o)
	if err != nil {
		return 0, err
	}
	defer in.startBase(ctx, known, &request)()
	head, err := in.analyse(ctx, "analysing", request)
	if err != nil {
		return 0, err
	}
	if err := in.completeKnown(ctx, known, head, o); err != nil {
		return 0, err
	}
	if o.fix && !o.diff {
		if head, err = in.applyFixes(ctx, head, known); err != nil {
			return 0, err
		}
	}
	fresh, comparison := known.compare(head)
	report := in.newReport(head, fresh)
	report.Comparison = comparison
	if o.diff {
		err = in.printDiff(ctx, head, fresh)
	}
	if err == nil && o.writes("rdjson") {
		err = suggest(ctx, head, fresh, report.Findings)
	}
	if err != nil {
		return 0, err
	}
	if err := in.write(report, o); err != nil {
		return 0, err
	}
	in.nameChanges(comparison)
	in.nameFailures(head)
	in.say("%s", report.Summary())
	return o.status(report), nil
}

func (in *invocation) newReport(a *analysis, occurrences []finding.Occurrence) *output.Report {
	return &output.Report{
		Findings: output.Fingerprint(finding.Group(occurrences)), Failures: a.Failures,
		Packages: a.Packages, Calls: a.Calls, Unverified: a.Unverified,
		Rules: catalog.Rules(), Version: version(), Paths: in.paths, Source: a.files,
	}
}

func (in *invocation) write(report *output.Report, o *checkOptions) error {
	if !o.diff {
		shown := *report
		shown.Excerpts = in.isTerminal(in.Stdout)
		shown.Colour = shown.Excerpts && in.Getenv("NO_COLOR") == ""
		if err := output.Formats[o.format](in.Stdout, &shown); err != nil {
			return err
		}
	}
	for _, file := range o.reports {
		var content bytes.Buffer
		if err := output.Formats[file.format](&content, report); err != nil {
			return err
		}
		if err := os.WriteFile(file.path, content.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (o *checkOptions) writes(format string) bool {
	return o.format == format || slices.ContainsFunc(o.reports, func(file reportFile) bool { return file.format == format })
}

func (o *checkOptions) status(report *output.Report) int {
	fails := func(f output.Finding) bool { return o.failOn == "warning" || o.failOn == string(f.Severity) }
	switch {
	case len(report.Failures) > 0:
		return exitTrouble
	case slices.ContainsFunc(report.Findings, fails):
		return exitFindings
	}
	return exitClean
}
