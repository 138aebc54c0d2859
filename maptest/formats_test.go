package maptest

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
)

var formats = []string{"text", "json", "markdown", "html"}

func TestNoFormatShowsASecretOrAControlCharacter(t *testing.T) {
	dir := unpack(t, "hostile")
	for _, name := range formats {
		out := format(t, dir, name, "-source-url", "https://bob:hunter2@code.example/shop?hunter2")
		wantText(t, out, "a.example", "/two", "/services/T0/B0/*", "j.example:5432")
		if found := regexp.MustCompile(".*(hunter2|bob|\x1b|\x00).*").FindString(out); found != "" {
			t.Errorf("%s shows %q", name, found)
		}
	}
}

func TestMarkdownKeepsCodeAsText(t *testing.T) {
	var page bytes.Buffer
	markdown := format(t, unpack(t, "hostile"), "markdown", "-source-url", "https://code.example/shop/")
	document := parser.New(parser.WithExtensions(extension.NewGFMParser())).Parse([]byte(markdown))
	must(t, html.New(html.WithUnsafe(), html.WithExtensions(extension.NewGFMHTMLRenderer())).Render(&page, []byte(markdown), document))
	if found := regexp.MustCompile(`<(script|img|b)>|href="[^h]|<h1>z`).FindString(page.String()); found != "" {
		t.Errorf("%q in\n%s", found, &page)
	}
	wantText(t, page.String(), `<td><code>GET /&lt;img&gt;&lt;b&gt;|&quot;]--&gt;x</code></td>`,
		`<a href="https://code.example/shop/main.go#L27">total 1s</a>`, `<code class="language-mermaid">flowchart LR`)
}

func TestMovingCodeChangesOnlyLinkDefinitions(t *testing.T) {
	dir := unpack(t, "shop")
	before := format(t, dir, "markdown")
	source, err := os.ReadFile(filepath.Join(dir, "backend", "backend.go"))
	must(t, err)
	write(t, dir, "backend/backend.go", strings.Repeat("\n", 90)+string(source))
	after := format(t, dir, "markdown")
	if line := regexp.MustCompile(`(?m)#L\d+>$`); before == after || line.ReplaceAllString(before, "") != line.ReplaceAllString(after, "") {
		t.Errorf("before:\n%s\nafter:\n%s", before, after)
	}
}

func TestCacheAndCheckoutChangeNothing(t *testing.T) {
	first, second := unpack(t, "links"), unpack(t, "links")
	for _, name := range formats {
		cold, warm := format(t, first, name), format(t, second, name)
		t.Run(name, func(t *testing.T) {
			t.Setenv("RESILVET_CACHE", "off")
			if uncached := format(t, first, name); cold != uncached || warm != uncached {
				t.Errorf("cold:\n%s\nwarm:\n%s\nuncached:\n%s", cold, warm, uncached)
			}
		})
	}
}
