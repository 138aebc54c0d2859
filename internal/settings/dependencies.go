package settings

import (
	"fmt"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"
)

// Dependency is what a team states of the dependencies that Name matches.
type Dependency struct {
	// Name may hold "*" for any text.
	Name                         string
	Owner, Criticality, Approver string
	// GatewayTimeout bounds each of the GatewayAttempts that a gateway or mesh makes.
	GatewayTimeout  time.Duration
	GatewayAttempts int
}

// Critical is the criticality of a dependency that must have no fallback.
const Critical = "critical"

// Link says which handler serves the calls that From names: a dependency, or a calling function.
type Link struct {
	From string
	// To is a service, then perhaps a space and one of its routes; or Unlinked.
	To string
}

// Unlinked is the target of calls that no service in the map serves.
const Unlinked = "none"

func (r *reader) dependency(name, value *yaml.Node) error {
	d := Dependency{Name: name.Value}
	fields := []field{
		single("owner", &d.Owner, parseText),
		single("criticality", &d.Criticality, parseCriticality),
		single("fallback-approved-by", &d.Approver, parseText),
		single("gateway-timeout", &d.GatewayTimeout, parseDeadline),
		single("gateway-attempts", &d.GatewayAttempts, parseAttempts),
	}
	err := r.pairs(value, func(key, value *yaml.Node) error { return r.field(fields, nil, key, value) })
	r.settings.Dependencies = append(r.settings.Dependencies, d)
	return err
}

func (r *reader) link(from, to *yaml.Node) error {
	return r.scalar(to, func(text string) error {
		r.settings.Links = append(r.settings.Links, Link{from.Value, strings.Join(strings.Fields(text), " ")})
		return nil
	})
}

func parseText(text string) (string, string) { return text, "" }

func parseCriticality(text string) (string, string) {
	if text != Critical && text != "degradable" && text != "optional" {
		return "", fmt.Sprintf("%s, degradable or optional", Critical)
	}
	return text, ""
}
