package settings

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v4"

	"github.com/resilvet/resilvet/internal/finding"
)

// field is one key of the settings file.
type field struct {
	key  string
	list bool
	// set stores a value, or adds an item; values gives them back as text.
	set    func(text string) error
	values func() []string
}

func (s *Settings) fields() []field {
	return []field{
		single("strict", &s.Strict, parseBool),
		single("tests", &s.Tests, parseBool),
		single("generated", &s.Generated, parseBool),
		single("hop-ratio", &s.HopRatio, parseRatio),
		single("max-attempts", &s.MaxAttempts, parseAttempts),
		single("inbound-deadline", &s.InboundDeadline, parseDeadline),
		multiple("exclude", &s.Exclude, parseFileGlob),
		multiple("key-headers", &s.KeyHeaders, matching(headerName, "a header name such as X-Dedup-Key")),
		multiple("idempotent-paths", &s.IdempotentPaths, parsePathGlob),
		multiple("remote-calls", &s.RemoteCalls, matching(symbolName, "a function such as example.com/queue.Publish or example.com/queue.Client.Publish")),
	}
}

// Lines returns every setting in force as "key: value", one line per list item.
func (s *Settings) Lines() []string {
	var lines []string
	for _, f := range s.fields() {
		for _, value := range f.values() {
			lines = append(lines, f.key+": "+value)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Rules)) {
		lines = append(lines, fmt.Sprintf("rules: %s: %s", name, s.Rules[name]))
	}
	return lines
}

// Digest is equal for equal settings. Hosts that cache results need it in their keys.
func (s *Settings) Digest() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", s.Lines()))
	return fmt.Sprintf("%x", sum[:8])
}

func (r *reader) key(key, value *yaml.Node) error {
	switch key.Value {
	case "version", "extends":
		return nil
	case "rules":
		return r.pairs(value, r.rule)
	case "dependencies":
		return r.pairs(value, r.dependency)
	case "links":
		return r.pairs(value, r.link)
	}
	return r.field(r.settings.fields(), []string{"version", "extends", "rules", "dependencies", "links"}, key, value)
}

// field stores a value in the field of that key. Keys are the others that may stand beside it.
func (r *reader) field(fields []field, keys []string, key, value *yaml.Node) error {
	for _, f := range fields {
		switch {
		case f.key != key.Value:
			keys = append(keys, f.key)
		case f.list:
			return r.list(value, f.set)
		default:
			return r.scalar(value, f.set)
		}
	}
	return r.at(key, fmt.Errorf("unknown key %q; the keys are %s", key.Value, strings.Join(keys, ", ")))
}

func (r *reader) rule(name, value *yaml.Node) error {
	if !slices.Contains(r.names, name.Value) {
		return r.at(name, unknownName(name.Value, r.names))
	}
	return r.scalar(value, func(text string) error {
		state, want := parseSwitch(text)
		if want != "" {
			return badValue(name.Value, text, want)
		}
		if r.settings.Rules == nil {
			r.settings.Rules = map[string]Switch{}
		}
		r.settings.Rules[name.Value] = state
		return nil
	})
}

// A parser returns a value, or else what it wanted to read.
type parser[T any] func(text string) (value T, want string)

func single[T any](key string, target *T, parse parser[T]) field {
	return field{key, false, setter(key, parse, func(value T) { *target = value }), func() []string { return []string{fmt.Sprint(*target)} }}
}

func multiple(key string, target *[]string, parse parser[string]) field {
	return field{key, true, setter(key, parse, func(item string) { *target = append(*target, item) }), func() []string { return *target }}
}

func setter[T any](key string, parse parser[T], store func(T)) func(string) error {
	return func(text string) error {
		value, want := parse(text)
		if want != "" {
			return badValue(key, text, want)
		}
		store(value)
		return nil
	}
}

func badValue(key, text, want string) error { return fmt.Errorf("%s is %q; want %s", key, text, want) }

func checkVersion(text string) error {
	if text != "1" {
		return badValue("version", text, "1, the only one that this resilvet reads")
	}
	return nil
}

func parseBool(text string) (value bool, want string) {
	if (&yaml.Node{Kind: yaml.ScalarNode, Value: text}).Decode(&value) != nil {
		want = "true or false"
	}
	return value, want
}

func parseSwitch(text string) (Switch, string) {
	if severity := finding.Severity(text); severity == finding.Warning || severity == finding.Error {
		return Switch(severity), ""
	}
	switch on, want := parseBool(text); {
	case want != "":
		return "", "on, off, warning or error"
	case on:
		return On, ""
	}
	return Off, ""
}

func parseRatio(text string) (float64, string) {
	if ratio, err := strconv.ParseFloat(text, 64); err == nil && ratio > 0 && ratio <= 1 {
		return ratio, ""
	}
	return 0, "a number above 0 and at most 1, such as 0.7"
}

func parseAttempts(text string) (int, string) {
	if attempts, err := strconv.Atoi(text); err == nil && attempts >= 1 {
		return attempts, ""
	}
	return 0, "a whole number, 1 or more"
}

func parseDeadline(text string) (time.Duration, string) {
	if deadline, err := time.ParseDuration(text); err == nil && deadline >= 0 {
		return deadline, ""
	}
	return 0, "a duration with its unit, such as 30s"
}

func parseFileGlob(text string) (string, string) {
	if !doublestar.ValidatePattern(text) || path.IsAbs(text) || strings.Contains(text, `\`) {
		return "", "a relative glob with forward slashes, such as internal/legacy or **/*_mock.go"
	}
	return path.Clean(text), ""
}

func parsePathGlob(text string) (string, string) {
	if !doublestar.ValidatePattern(text) || !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, "*") {
		return "", "a glob of URL paths, such as /v1/search or /v1/*/query"
	}
	return text, ""
}

var (
	headerName = regexp.MustCompile(`^[\w.-]+$`)
	symbolName = regexp.MustCompile(`^[\w.~/-]+\.[\pL_][\pL\pN_]*$`)
)

func matching(form *regexp.Regexp, want string) parser[string] {
	return func(text string) (string, string) {
		if !form.MatchString(text) {
			return "", want
		}
		return text, ""
	}
}
