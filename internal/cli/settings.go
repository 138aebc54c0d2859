package cli

import (
	"cmp"
	"flag"
	"fmt"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/settings"
)

// settingsFile returns the file that applies, or "".
func (in *invocation) settingsFile(s *selection) string {
	return cmp.Or(in.namedSettingsFile(s), settings.Find(in.Dir))
}

func (in *invocation) namedSettingsFile(s *selection) string {
	return in.abs(cmp.Or(s.config, in.Getenv(configVariable)))
}

// configVariable names the settings file where flags cannot, as under go vet.
const configVariable = "RESILVET_CONFIG"

// settings returns the settings file's values under those of the flags.
func (in *invocation) settings(s *selection) (*settings.Settings, error) {
	loaded, err := settings.Load(in.settingsFile(s), catalog.Names())
	if err != nil {
		return nil, err
	}
	s.flags.Visit(func(f *flag.Flag) {
		switch f.Name {
		case "strict":
			loaded.Strict = s.strict
		case "tests":
			loaded.Tests = s.tests
		}
	})
	if err := loaded.Select(s.checks, catalog.Names()); err != nil {
		return nil, fmt.Errorf("-checks: %w", err)
	}
	return loaded, nil
}

// reports tells whether the settings let a kind of finding through. One that no rule has any more counts as reported.
func reports(s *settings.Settings, ruleName, kindName string) bool {
	for _, r := range catalog.Rules() {
		for _, kind := range r.Kinds {
			if r.Name == ruleName && kind.Name == kindName {
				_, on := s.Level(r.Name, kind.Name, kind.Strict, kind.Severity)
				return on
			}
		}
	}
	return true
}
