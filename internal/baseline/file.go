package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
)

const version = 1

// record is one line of a baseline: its header, or an entry.
type record struct {
	Version int `json:"resilvet-baseline"`
	Entry
}

// Write replaces the file at path in one step, so that an interrupt leaves it whole.
func Write(path string, entries []Entry) error { return maybe.WriteFile(path, encode(entries), 0o666) }

// Read returns the entries of the file at path.
func Read(path string) ([]Entry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	entries, line, err := decode(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return entries, nil
}

// encode writes one sorted JSON object a line, with no separators, so that git can merge it.
func encode(entries []Entry) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, e := range entries {
		_ = encoder.Encode(e) // strings always encode
	}
	lines := slices.Sorted(strings.Lines(out.String()))
	return fmt.Appendf(nil, "{\"resilvet-baseline\":%d}\n%s", version, strings.Join(lines, ""))
}

var errNoHeader = errors.New("not a resilvet baseline: write one with -write-baseline")

// decode returns the entries of text, or the line at fault and why.
func decode(text string) (entries []Entry, line int, err error) {
	versioned := false
	for content := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		line++
		if strings.TrimSpace(content) == "" {
			continue
		}
		var r record
		switch err := json.Unmarshal([]byte(content), &r); {
		case strings.HasPrefix(content, "<<<<<<<"):
			return nil, line, errors.New("a merge conflict: keep both sides, or run -write-baseline again")
		case err != nil:
			return nil, line, fmt.Errorf("want one JSON object a line, in UTF-8, as -write-baseline writes it: %w", err)
		case r.Version == version:
			versioned = true
		case r.Version != 0:
			return nil, line, fmt.Errorf("a version %d baseline, but this resilvet reads version %d: upgrade it, or run -write-baseline again", r.Version, version)
		case r.Package == "" || r.Rule == "" || r.Kind == "":
			return nil, line, errors.New("not a baseline entry: it needs a package, a rule and a kind")
		default:
			entries = append(entries, r.Entry)
		}
	}
	if !versioned {
		return nil, 1, errNoHeader
	}
	return entries, 0, nil
}
