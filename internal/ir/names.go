package ir

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// Standard reports whether path is a package of the standard library. A module
// may also have a path with no dot, so the caller rules out its own code first.
func Standard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return !strings.Contains(first, ".")
}

// LastName returns what follows the last dot: the field of a qualified field
// name, or the method of "T.M".
func LastName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// SplitField returns the struct type and the field of a qualified field name.
func SplitField(name string) (Symbol, string) {
	field := LastName(name)
	owner := strings.TrimSuffix(name[:len(name)-len(field)], ".")
	typ := LastName(owner)
	return Symbol{strings.TrimSuffix(owner[:len(owner)-len(typ)], "."), typ}, field
}

// ExportedField reports whether other packages can set a qualified field.
func ExportedField(name string) bool { return token.IsExported(LastName(name)) }

// Short returns the symbol as source names it: "http.Client.Do".
func (s Symbol) Short() string {
	dir, last, found := cutLast(s.Package)
	if found && len(last) > 1 && last[0] == 'v' && strings.Trim(last[1:], "0123456789") == "" {
		_, last, _ = cutLast(dir)
	}
	if last == "" {
		return s.Name
	}
	name, _, _ := strings.Cut(s.Name, "#") // a package's init functions are numbered
	return last + "." + name
}

func cutLast(path string) (dir, last string, found bool) {
	i := strings.LastIndexByte(path, '/')
	return path[:max(i, 0)], path[i+1:], i >= 0
}

// Fold reduces a name to its lower-case letters and digits, so that
// "Idempotency-Key", "idempotency_key" and "IdempotencyKey" are equal.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r + 'a' - 'A'
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9':
			return r
		}
		return -1
	}, name)
}

// Mentions reports whether the folded name contains any of words.
func Mentions(name string, words ...string) bool {
	folded := Fold(name)
	for _, word := range words {
		if strings.Contains(folded, word) {
			return true
		}
	}
	return false
}

var testSetUp = regexp.MustCompile(`^([nN]ew|[sS]et[uU]p)(Test|Mock|Fake)[A-Z]|ForTest(s|ing)?$`)

// SetsUpTests reports whether a function says by its name that only tests call it. What it builds says nothing of production.
func SetsUpTests(function string) bool { return testSetUp.MatchString(LastName(function)) }

// NamesEvent reports whether a header or a field of this name says which event or query a request carries. Receivers know a repeat by it.
func NamesEvent(name string) bool {
	folded := Fold(name)
	return folded == "uuid" || strings.Contains(folded, "dedup") || slices.ContainsFunc([]string{"eventid", "deliveryid", "clientmessageid", "queryid", "insertid"}, func(end string) bool {
		return strings.HasSuffix(folded, end)
	})
}

// KeyField reports whether a body or query field of this name is an idempotency key.
func KeyField(name string) bool {
	switch folded := Fold(name); folded {
	case "requestid", "clienttoken", "clientrequesttoken":
		return true
	default:
		return strings.Contains(folded, "idempoten")
	}
}
