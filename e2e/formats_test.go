package e2e

import (
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	goldmarkhtml "github.com/yuin/goldmark/v2/renderer/html"
)

func TestSARIFIsValid(t *testing.T) {
	t.Parallel()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("testdata/sarif/sarif-schema-2.1.0.json")
	top := empty(t)
	top.check(err)
	p := top.in("two wörds").lay("chain")
	top.commitMain()
	validate := func(o outcome) outcome {
		t.Helper()
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(o.stdout))
		p.check(err)
		p.check(schema.Validate(log))
		return o.omits(`"text": ""`)
	}
	validate(p.resilvet("-format", "sarif").exits(1)).
		prints(`"uri": "two%20w%C3%B6rds/front/front.go"`, `"codeFlows"`, `"partialFingerprints"`, `"markdown": "# cascade`)
	validate(p.gate("-format", "sarif").exits(0)).prints(`"results": []`)
	p.write("front/broken.go", "package front\n\nfunc {")
	validate(p.resilvet("-format", "sarif").exits(2)).prints(`"executionSuccessful": false`)
}

func TestReviewdogReadsFindingsAndSuggestions(t *testing.T) {
	p := fixable(t)
	p.stdin = p.resilvet("-format", "rdjson").exits(1).stdout
	reviewed := p.run(reviewdog(t), "-f=rdjson", "-filter-mode=nofilter", "-fail-level=error", "-reporter=rdjson").
		exits(1).prints("notimeout/server", "WARNING")

	// The suggestions, as reviewdog understood them, must cure the code.
	type point struct{ Line, Column int }
	type suggestion struct {
		Range struct{ Start, End point }
		Text  string
	}
	byFile := map[string][]suggestion{}
	for _, d := range decode[struct {
		Diagnostics []struct {
			Location    struct{ Path string }
			Suggestions []suggestion
		}
	}](reviewed).Diagnostics {
		byFile[d.Location.Path] = append(byFile[d.Location.Path], d.Suggestions...)
	}
	for file, suggestions := range byFile {
		text := p.read(file)
		lines := strings.SplitAfter(text, "\n")
		offset := func(at point) int { return len(strings.Join(lines[:at.Line-1], "")) + at.Column - 1 }
		slices.SortStableFunc(suggestions, func(a, b suggestion) int { return offset(a.Range.Start) - offset(b.Range.Start) })
		for _, s := range slices.Backward(suggestions) {
			text = text[:offset(s.Range.Start)] + s.Text + text[offset(s.Range.End):]
		}
		p.write(file, text)
	}
	p.isCured()
}

func TestMarkdownKeepsCodeAsText(t *testing.T) {
	p := shop(t)
	markup := []string{"<img/src=x>", "[a](b)", "*c*", "`d`", "~~e~~", "www.example.com", "https://example.com", "a@example.com", "&amp;", "|"}
	source := "package api\n\n"
	for _, text := range markup {
		source += "//resilvet:ignore " + text + " because " + text + "\n"
	}
	p.write("api/a_`b`_*c*.go", source+"var _ int\n")
	var page strings.Builder
	markdown := []byte(p.gate("-format", "markdown").exits(1).stdout)
	document := parser.New(parser.WithExtensions(extension.NewGFMParser())).Parse(markdown)
	p.check(goldmarkhtml.New(goldmarkhtml.WithUnsafe(), goldmarkhtml.WithExtensions(extension.NewGFMHTMLRenderer())).Render(&page, markdown, document))

	tag := regexp.MustCompile(`<[^>]*>`)
	ours := regexp.MustCompile(`^</?(h2|h3|p|ul|li|code|strong|a)>$|^<a href="https://github.com/resilvet/`)
	for _, found := range tag.FindAllString(page.String(), -1) {
		if !ours.MatchString(found) {
			t.Errorf("text from the code became %s", found)
		}
	}
	shown := html.UnescapeString(tag.ReplaceAllString(page.String(), ""))
	for _, text := range markup {
		if !strings.Contains(shown, `named "`+text+`"`) || !strings.Contains(shown, "because "+text) {
			t.Errorf("%s does not show as written:\n%s", text, shown)
		}
	}
}

func TestTerminalGetsColourAndAnExcerpt(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	const colour, excerpt = "\x1b[31m", "var shared = &http.Client{}"
	onTerminal := func(env ...string) outcome {
		cmd := p.with("TERM=xterm").with(env...).command(resilvet)
		terminal, err := pty.StartWithAttrs(cmd, nil, nil)
		p.check(err)
		defer terminal.Close()
		screen, _ := io.ReadAll(terminal) // a terminal ends with an error, not with EOF
		_ = cmd.Wait()
		return outcome{T: t, stdout: string(screen), status: cmd.ProcessState.ExitCode()}.exits(1)
	}
	onTerminal().prints(colour, excerpt, "1 finding in 3 packages")
	onTerminal("NO_COLOR=1").prints(excerpt).omits(colour)
	p.resilvet().omits("\x1b", excerpt)
}
