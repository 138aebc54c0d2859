package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/depmap/render"
	"github.com/resilvet/resilvet/internal/driver"
)

// mapOptions is the command line of a map.
type mapOptions struct {
	*selection
	format, sourceURL string
	saved, observed   []string
	check             bool
}

func (in *invocation) parseMap(args []string) (*mapOptions, error) {
	o := &mapOptions{selection: newSelection(), format: "text"}
	formats := slices.Sorted(maps.Keys(render.Formats))
	files := func(list *[]string) func(string) error {
		return func(file string) error {
			*list = append(*list, file)
			return nonEmpty(&file)(file)
		}
	}
	o.flags.Func("format", "write the map as `FORMAT`: "+strings.Join(formats, ", ")+" (default text)", oneOf(&o.format, formats...))
	o.flags.BoolVar(&o.check, "check", false, "exit 1 if the map has faults")
	o.flags.Func("merge", "add the map saved as JSON in `FILE`, and analyse only the packages named; may be repeated", files(&o.saved))
	o.flags.Func("runtime", "show the run-time findings in `FILE` beside their calls; may be repeated", files(&o.observed))
	o.flags.Func("source-url", "link to source under `URL`, the working directory's address in a code browser", func(value string) error {
		u, err := url.Parse(value)
		if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" {
			return errors.New("want an http or https address")
		}
		o.sourceURL = (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
		return nil
	})
	return o, o.parse(args, in.Stdout)
}

func (in *invocation) dependencyMap(ctx context.Context, args []string) (int, error) {
	o, err := in.parseMap(args)
	if err != nil {
		return 0, err
	}
	request, err := in.request(o.selection)
	if err != nil {
		return 0, err
	}
	m, whole := &depmap.Map{Version: depmap.Version}, true
	if len(o.patterns) > 0 || len(o.saved) == 0 {
		if m, whole, err = in.survey(ctx, request); err != nil {
			return 0, err
		}
	}
	for _, call := range m.Calls {
		call.SourceURL = o.sourceURL
	}
	if err := errors.Join(in.readEach(o.saved, m.Merge), in.readEach(o.observed, m.Observe)); err != nil {
		return 0, err
	}
	m.Complete(request.Settings)
	if err := render.Formats[o.format](in.Stdout, m); err != nil {
		return 0, err
	}
	in.say("%s", render.Summary(m))
	switch {
	case !whole:
		return exitTrouble, nil
	case o.check && len(m.Faults) > 0:
		return exitFindings, nil
	}
	return exitClean, nil
}

// survey maps the packages of a request. Whole is false if some could not be analysed.
func (in *invocation) survey(ctx context.Context, request driver.Request) (m *depmap.Map, whole bool, err error) {
	request.Rules, request.Survey = nil, true
	a, err := in.analyse(ctx, "mapping", request)
	if err != nil {
		return nil, false, err
	}
	in.nameFailures(a)
	m = depmap.Build(a.Surveys, func(file string) string {
		return in.paths.FromDir(filepath.Join(a.Dirs[path.Dir(file)], path.Base(file)))
	})
	for _, failure := range a.Failures {
		m.Skipped = append(m.Skipped, depmap.Gap{What: "the package " + failure.Package, Why: "it could not be analysed"})
	}
	return m, len(a.Failures) == 0, nil
}

func (in *invocation) readEach(files []string, take func([]byte) error) error {
	for _, file := range files {
		content, err := os.ReadFile(in.abs(file))
		if err != nil {
			return err
		}
		if err := take(bytes.TrimPrefix(content, []byte("\uFEFF"))); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}
