// Package baseline tells new occurrences from known ones, with no use of files or lines.
package baseline

import (
	"cmp"
	"strings"

	"github.com/resilvet/resilvet/internal/finding"
	"github.com/resilvet/resilvet/internal/source"
)

// Entry is what stays the same about an occurrence while the code around it changes.
type Entry struct {
	Package  string `json:"package"`
	Function string `json:"function,omitempty"`
	Rule     string `json:"rule"`
	Kind     string `json:"kind"`
	Callee   string `json:"callee,omitempty"`
	Cause    string `json:"cause,omitempty"`
	// Text is the call, normalised.
	Text string `json:"text,omitempty"`
}

// Entries describes occurrences, in the same order.
func Entries(occurrences []finding.Occurrence, files *source.Files) []Entry {
	entries := make([]Entry, len(occurrences))
	for i, o := range occurrences {
		entries[i] = Entry{o.Position.Package, o.Function, o.Rule, o.Kind, o.Callee, o.Cause, files.CallText(o.Call)}
	}
	return entries
}

// String names an entry for a reader.
func (e Entry) String() string {
	return strings.TrimSuffix(e.Rule+"/"+e.Kind+" in "+cmp.Or(e.Function, e.Package)+": "+cmp.Or(e.Text, e.Cause), ": ")
}

// likenesses are the ways in which two entries can be one occurrence, surest
// first. Each blanks what may differ, and says whether enough is left to go by.
var likenesses = []func(Entry) (Entry, bool){
	func(e Entry) (Entry, bool) { return e, true },
	// The call's arguments were edited.
	func(e Entry) (Entry, bool) { e.Text = ""; return e, true },
	// The call moved, or its function was renamed.
	func(e Entry) (Entry, bool) {
		return Entry{Rule: e.Rule, Kind: e.Kind, Cause: e.Cause, Text: e.Text}, e.Text != ""
	},
	// What the call goes through was renamed: the client, or the function called.
	func(e Entry) (Entry, bool) {
		_, arguments, isCall := strings.Cut(e.Text, "(")
		return Entry{Rule: e.Rule, Kind: e.Kind, Function: e.Function, Text: arguments}, isCall && e.Function != ""
	},
	// The call moved, and its cause with it.
	func(e Entry) (Entry, bool) { return Entry{Rule: e.Rule, Kind: e.Kind, Text: e.Text}, e.Text != "" },
}

// Match pairs each entry of now with at most one of known. It returns which
// of now found a partner, and the known entries that found none.
func Match(known, now []Entry) (matched []bool, gone []Entry) {
	matched = make([]bool, len(now))
	taken := make([]bool, len(known))
	for _, likeness := range likenesses {
		waiting := map[Entry][]int{}
		for i, e := range known {
			if key, ok := likeness(e); ok && !taken[i] {
				waiting[key] = append(waiting[key], i)
			}
		}
		for i, e := range now {
			if key, ok := likeness(e); ok && !matched[i] && len(waiting[key]) > 0 {
				matched[i], taken[waiting[key][0]] = true, true
				waiting[key] = waiting[key][1:]
			}
		}
	}
	for i, e := range known {
		if !taken[i] {
			gone = append(gone, e)
		}
	}
	return matched, gone
}
