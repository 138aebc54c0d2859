package output

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Plain spells out the characters that would move a terminal's cursor, start a
// line or reorder text, so that what came from analysed code stays one line of text.
func Plain(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

var (
	// inert is a word that no Markdown host turns into markup, a link, a mention or an emoji.
	inert = regexp.MustCompile(`^[\pL\pN×→%,.;'"()/=+?-]*:?$`)
	// blockMarker opens a list or a rule at the start of a line.
	blockMarker = regexp.MustCompile(`^([-+]|\d+[.)])( |$)|^-[- ]+$`)
	backticks   = regexp.MustCompile("`+")
)

// MarkdownText puts each word that could be taken for markup in a code span.
func MarkdownText(text string) string {
	words := strings.Fields(Plain(text))
	if line := strings.Join(words, " "); blockMarker.MatchString(line) {
		return MarkdownCode(line)
	}
	for i, word := range words {
		if !inert.MatchString(word) || strings.Contains(strings.ToLower(word), "www.") {
			words[i] = MarkdownCode(word)
		}
	}
	return strings.Join(words, " ")
}

// MarkdownCode puts text in a code span that it cannot break out of.
func MarkdownCode(text string) string {
	text = Plain(text)
	fence := "`"
	for _, run := range backticks.FindAllString(text, -1) {
		fence = max(fence, run+"`")
	}
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}
