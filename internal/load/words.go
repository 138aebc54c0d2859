package load

import (
	"bytes"
	"go/token"
	"iter"
	"strings"
)

// words yields each identifier and keyword of Go text, after the word that
// qualifies it, if any. It knows no scopes, so it finds more uses than there are.
func words(text []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(qualifier, word []byte) bool) {
		var last, qualifier []byte
		for i := 0; i < len(text); {
			start, c := i, text[i]
			switch i++; {
			case inWord(c):
				i = wordEnd(text, i)
				if last = text[start:i]; !yield(qualifier, last) {
					return
				}
				qualifier = nil
			case c == '.':
				last, qualifier = nil, last
			case c <= ' ':
			default:
				if marks[c] {
					i = tokenEnd(text, start)
				}
				if isComment := c == '/' && i > start+1; !isComment {
					last, qualifier = nil, nil
				}
			}
		}
	}
}

func wordEnd(text []byte, i int) int {
	for i < len(text) && inWord(text[i]) {
		i++
	}
	return i
}

func skipSpace(text []byte, i int) int {
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	return i
}

// lastWord returns the word that text ends in, if any.
func lastWord(text []byte) []byte {
	start := len(text)
	for start > 0 && inWord(text[start-1]) {
		start--
	}
	return text[start:]
}

// statementEnd returns the offset of the semicolon, newline or closing bracket that
// ends the statement of an outline at start, and -1 if a bracket in it stays open.
func statementEnd(text []byte, start int) int {
	depth := 0
	for i := start; i < len(text); i++ {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth < 0 {
				return i
			}
		case '"', '\'', '`', '/':
			i = tokenEnd(text, i) - 1
		case ';':
			if depth == 0 {
				return i
			}
		case '\n':
			if depth == 0 && mayEnd(text[start:i]) {
				return i
			}
		}
	}
	if depth > 0 {
		return -1
	}
	return len(text)
}

// mayEnd reports whether a newline after part of a declaration stands for a semicolon.
func mayEnd(text []byte) bool {
	text = bytes.TrimRight(text, " \t\r")
	if number, ok := bytes.CutSuffix(text, []byte(".")); ok {
		word := lastWord(number)
		return len(word) > 0 && word[0] <= '9'
	}
	if word := lastWord(text); len(word) > 0 {
		return !token.IsKeyword(string(word))
	}
	return len(text) > 0 && strings.IndexByte(")]}\"'`", text[len(text)-1]) >= 0
}
