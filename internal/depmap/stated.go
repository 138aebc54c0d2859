package depmap

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/settings"
)

// Stated is what the settings say of a reach. It is saved with it, so that a merged map keeps it.
type Stated struct {
	Profile
	Link string `json:"link,omitempty"`
}

// Profile is what a team states of a dependency.
type Profile struct {
	Owner           string `json:"owner,omitempty"`
	Criticality     string `json:"criticality,omitempty"`
	Approver        string `json:"fallback_approved_by,omitempty"`
	GatewayTimeout  Span   `json:"gateway_timeout,omitzero"`
	GatewayAttempts Count  `json:"gateway_attempts,omitzero"`
}

func (p *Profile) overlay(q Profile) {
	*p = Profile{
		cmp.Or(q.Owner, p.Owner), cmp.Or(q.Criticality, p.Criticality), cmp.Or(q.Approver, p.Approver),
		cmp.Or(q.GatewayTimeout, p.GatewayTimeout), cmp.Or(q.GatewayAttempts, p.GatewayAttempts),
	}
}

// withGateway returns the schedule with what a gateway adds beneath it.
func (r *Reach) withGateway() Schedule {
	schedule := slices.Clip(r.Schedule)
	if attempts := r.Stated.GatewayAttempts; attempts > 1 {
		schedule = append(schedule, Layer{Retry: &Retry{By: "the gateway", Attempts: attempts}})
	}
	if timeout := r.Stated.GatewayTimeout; timeout != Unknown {
		schedule = append(schedule, Layer{Deadline: &Deadline{Value: timeout, Kind: "gateway timeout", Client: true}})
	}
	return schedule
}

// stater applies settings, and remembers which of them named something.
type stater struct {
	*settings.Settings
	globs map[string]*regexp.Regexp
	used  map[string]bool
}

func newStater(s *settings.Settings) *stater {
	return &stater{s, map[string]*regexp.Regexp{}, map[string]bool{}}
}

// names reports whether a glob matches one of the names, or its end after a slash.
func (s *stater) names(glob string, names ...string) bool {
	if s.globs[glob] == nil {
		s.globs[glob] = regexp.MustCompile("(^|/)" + strings.ReplaceAll(regexp.QuoteMeta(glob), `\*`, ".*") + "$")
	}
	matches := slices.ContainsFunc(names, s.globs[glob].MatchString)
	s.used[glob] = s.used[glob] || matches
	return matches
}

func (s *stater) link(call *Call, reach *Reach) {
	for _, link := range s.Links {
		if s.names(link.From, reach.target(call), call.Function) {
			reach.Stated.Link = link.To
		}
	}
}

func (s *stater) describe(reach *Reach) {
	for _, d := range s.Dependencies {
		if s.names(d.Name, reach.Dependency) {
			reach.Stated.overlay(Profile{d.Owner, d.Criticality, d.Approver, Span(d.GatewayTimeout), Count(min(d.GatewayAttempts, int(Unlimited)))})
		}
	}
}

// unused lists the settings that name nothing, since a misspelt one would hide a fault.
func (s *stater) unused() (gaps []Gap) {
	note := func(key, name string) {
		if !s.used[name] {
			gaps = append(gaps, Gap{What: "the setting " + key + ": " + name, Why: "it names nothing in the map"})
		}
	}
	for _, d := range s.Dependencies {
		note("dependencies", d.Name)
	}
	for _, link := range s.Links {
		note("links", link.From)
	}
	return gaps
}
