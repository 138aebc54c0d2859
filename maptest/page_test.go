package maptest

import (
	"fmt"
	"strings"
	"testing"
)

const shownCalls = `all("#calls tbody tr").filter(row => row.checkVisibility()).map(row => row.cells[1].firstChild.textContent)`

func typeIn(field, text string) string {
	return fmt.Sprintf(`one(%[1]q).value = %[2]q; for (const name of ["input", "change"]) one(%[1]q).dispatchEvent(new Event(name, {bubbles: true}));`, field, text)
}

func clickHeading(name string) string {
	return fmt.Sprintf(`all("#calls th button").find(b => b.textContent === %q).click();`, name)
}

func TestPageOfTheExample(t *testing.T) {
	b := open(t, format(t, example, "html"))
	b.want(`all(".node").sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x).map(n => n.lastChild.textContent)`,
		"checkout,orders,ledger,? via ledger")
	b.want(barLengths, "0.6,3.8 red,1.5 red")
	b.want(`all("#calls .timeout a")[0].getAttribute("href")`, "./orders/main.go#L53")

	b.want(clickHeading("worst case")+shownCalls, "ledger/main.go:64,checkout/main.go:52,orders/main.go:54")
	b.want(clickHeading("worst case")+shownCalls, "orders/main.go:54,checkout/main.go:52,ledger/main.go:64")
	b.want(typeIn("#show", "faulty")+shownCalls, "orders/main.go:54,ledger/main.go:64")
	b.want(typeIn("#filter", "HOLDS keyed")+shownCalls, "ledger/main.go:64")
	b.want(`one(".chain a").click(); one("#count").textContent + " " + one(":target").cells[1].firstChild.textContent`, "3 of 3 checkout/main.go:52")
	b.want(`all(".node").find(n => n.lastChild.textContent === "checkout").dispatchEvent(new Event("click"));`+shownCalls, "checkout/main.go:52")
	b.want(typeIn("#chain-filter", "checkout")+`all(".chain").filter(c => c.checkVisibility()).length`, "1")
	b.wantQuiet()
}

// barLengths gives each bar of the first chain as a multiple of the distance to its deadline.
const barLengths = `const box = (track, selector) => track.querySelector(selector).getBoundingClientRect();
	[...one(".chain").querySelectorAll(".track")].map(t =>
		(box(t, ".bar").width / (box(t, ".deadline").x - box(t, ".bar").x)).toFixed(1) + (t.querySelector(".beyond") ? " red" : ""))`

func TestPageKeepsCodeAsText(t *testing.T) {
	b := open(t, format(t, unpack(t, "hostile"), "html"))
	b.want(`[document.title, all("script").length, all("img, td b").length]`, "Dependency map,1,0")
	b.want(`["<img><b>", "</script><script>"].map(text => one("#calls").textContent.includes(text))`, "true,true")
	b.wantQuiet()
}

func TestPageOfFiveHundredCalls(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "go.mod", "module example.com/large\n\ngo 1.27\n")
	for service := range 10 {
		var source strings.Builder
		source.WriteString("package main\n\nimport (\"net/http\"; \"time\")\n\nfunc main() {\n")
		for i := range 50 {
			n := 50*service + i
			fmt.Fprintf(&source, `http.HandleFunc("GET /route%d", func(http.ResponseWriter, *http.Request) {
				(&http.Client{Timeout: %d * time.Millisecond}).Get("http://host%d.example/path%d") })`+"\n", n, 10*(n+1), n%80, n)
		}
		source.WriteString("http.ListenAndServe(\"127.0.0.1:0\", http.TimeoutHandler(http.DefaultServeMux, 3*time.Second, \"\"))\n}\n")
		write(t, dir, fmt.Sprintf("service%d/main.go", service), source.String())
	}
	b := open(t, format(t, dir, "html"))
	b.want(`[one("#count").textContent, all(".node").length]`, "500 of 500,90")
	b.want(`const boxes = all(".node").map(n => n.getBoundingClientRect());
		boxes.some(a => boxes.some(b => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))`, "false")
	b.want(`all(".node").every(n => n.lastChild.getBBox().width < n.querySelector("rect").getBBox().width)`, "true")
	b.want(`const page = document.documentElement; [page.scrollWidth <= innerWidth, page.scrollHeight < 4 * innerHeight]`, "true,true")
	b.want(`const frame = one("#calls .scroll"); frame.scrollWidth <= frame.clientWidth`, "true")
	b.want(clickHeading("timeout")+clickHeading("timeout")+`one("#calls tbody tr").cells[2].textContent`, "GET /path499")
	b.want(typeIn("#filter", "host79.example")+`one("#count").textContent`, "6 of 500")
	b.wantQuiet()
}
