package output

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
)

var (
	githubMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// writeGitHub writes workflow commands, which GitHub Actions shows as annotations.
func writeGitHub(w io.Writer, r *Report) error {
	out := bufio.NewWriter(w)
	for _, failure := range r.Failures {
		fmt.Fprintf(out, "::error title=%s::%s\n", githubProperty.Replace(Plain("resilvet could not analyse "+failure.Package)),
			githubMessage.Replace(strings.Join(r.FailureLines(failure), "\n")))
	}
	annotate := func(level string, at finding.Position, title, message string) {
		fmt.Fprintf(out, "::%s file=%s,line=%d,col=%d,title=%s::%s\n", level, githubProperty.Replace(Plain(r.Paths.FromRoot(at.File))),
			max(at.Line, 1), max(at.Column, 1), githubProperty.Replace(title), githubMessage.Replace(message))
	}
	for _, f := range r.Findings {
		annotate(string(f.Severity), f.Position, "resilvet: "+f.name(), r.story(f))
	}
	if r.Comparison != nil {
		for _, added := range r.Comparison.Additions {
			annotate("notice", added.At, "resilvet: "+string(added.What), Plain(added.Text))
		}
	}
	return out.Flush()
}
