package load

import (
	"bytes"
	"sort"
)

// outline is a Go file without its comments, function bodies and composite
// literal elements: all that its declarations' types depend on, in a small
// fraction of the bytes.
type outline struct {
	text []byte
	// cuts are the places where text resumes after leaving something out.
	cuts []cut
}

type cut struct{ text, source int }

// marks are the bytes that open or close a literal, a comment or a pair of braces.
var marks = [256]bool{'{': true, '}': true, '"': true, '\'': true, '`': true, '/': true}

// scan replaces o with the outline of src. Source that is not Go gives text that is not Go, or drops the fault with its body.
func (o *outline) scan(src []byte) {
	o.text, o.cuts = o.text[:0], o.cuts[:0]
	copied := 0
	leaveOut := func(start, end int, replacement string) {
		o.text = append(append(o.text, src[copied:start]...), replacement...)
		o.cuts = append(o.cuts, cut{len(o.text), end})
		copied = end
	}
	// counted is how many [...]T await their literal, whose elements give the array its length.
	counted := 0
	for i := 0; i < len(src); {
		c := src[i]
		if !marks[c] {
			if c == ']' && bytes.HasSuffix(bytes.TrimRight(src[:i], " \t"), []byte("...")) {
				counted++
			}
			i++
			continue
		}
		end := tokenEnd(src, i)
		switch {
		case c == '/' && end > i+1 && !bytes.HasPrefix(src[i:], []byte("//go:build")):
			if bytes.IndexByte(src[i:end], '\n') >= 0 {
				leaveOut(i, end, "\n")
			} else {
				leaveOut(i, end, " ")
			}
		case c == '{':
			o.text, copied = append(o.text, src[copied:i]...), i
			if opensType(o.text) {
				break
			}
			if counted > 0 {
				counted--
				break
			}
			end = closingBrace(src, i)
			leaveOut(i+1, end, "")
		}
		i = end
	}
	o.text = append(o.text, src[copied:]...)
}

// sourceOffset maps the offset of a byte of o.text to its offset in the source.
func (o *outline) sourceOffset(offset int) int {
	i := sort.Search(len(o.cuts), func(i int) bool { return o.cuts[i].text > offset })
	if i == 0 {
		return offset
	}
	return o.cuts[i-1].source + offset - o.cuts[i-1].text
}

// opensType reports whether a brace after text opens a struct or interface type.
func opensType(text []byte) bool {
	word := lastWord(bytes.TrimRight(text, " \t\r\n"))
	return string(word) == "struct" || string(word) == "interface"
}

func inWord(c byte) bool {
	return c == '_' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// closingBrace returns the offset of the brace that matches the one at open, or len(src).
func closingBrace(src []byte, open int) int {
	depth := 0
	for i := open; i < len(src); {
		c := src[i]
		if !marks[c] {
			i++
			continue
		}
		if c == '{' {
			depth++
		} else if c == '}' {
			if depth--; depth == 0 {
				return i
			}
		}
		i = tokenEnd(src, i)
	}
	return len(src)
}

// tokenEnd returns the offset after the literal or comment that starts at start, or start+1 if none does.
func tokenEnd(src []byte, start int) int {
	before := func(from int, closer string) int {
		if n := bytes.Index(src[from:], []byte(closer)); n >= 0 {
			return from + n
		}
		return len(src)
	}
	switch quote := src[start]; {
	case quote == '"' || quote == '\'':
		i := start + 1
		for ; i < len(src) && src[i] != quote; i++ {
			if src[i] == '\\' {
				i++
			}
		}
		return min(i+1, len(src))
	case quote == '`':
		return min(before(start+1, "`")+1, len(src))
	case bytes.HasPrefix(src[start:], []byte("//")):
		return before(start, "\n")
	case bytes.HasPrefix(src[start:], []byte("/*")):
		return min(before(start+2, "*/")+2, len(src))
	}
	return start + 1
}
