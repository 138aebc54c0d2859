package render

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"

	"github.com/resilvet/resilvet/internal/depmap"
	"github.com/resilvet/resilvet/internal/output"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// page is what page.html shows.
type page struct {
	Summary, OutOfScope string
	Style               template.CSS
	Script              template.JS
	// ScriptHash lets the page's policy allow its one script and nothing else.
	ScriptHash string
	Graph      drawing
	Faults     []remark
	Timelines  []timeline
	Untimed    int
	HopColumns []string
	Rows       []callRow
	Limiters   []limiterList
	Gaps       []remark
}

// linked is text that leads to a line of source, if Href is set.
type linked struct{ Text, Href, Title string }

// remark is a sentence about a place.
type remark struct {
	Subject linked
	Text    string
}

type limiterList struct {
	Name    linked
	Holders []linked
}

type callRow struct {
	*depmap.Call
	Anchor, To, Stated, Worst string
	Where                     linked
	Labels, Entries           []string
	Aspects                   map[string][]linked
	Faulty                    bool
}

func writeHTML(w io.Writer, m *depmap.Map) error {
	t, err := template.New("").Funcs(template.FuncMap{"plain": output.Plain}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return t.Execute(w, newReport(m).page())
}

func (r report) page() page {
	sum := sha256.Sum256([]byte(pageScript))
	p := page{
		Summary: Summary(r.Map), OutOfScope: outOfScope, Style: template.CSS(pageStyle), Script: template.JS(pageScript),
		ScriptHash: base64.StdEncoding.EncodeToString(sum[:]), Graph: draw(r.graph()), Timelines: r.timelines(),
		Untimed: len(r.Chains) - len(r.timedChains()), HopColumns: hopColumns,
	}
	faulty := r.faultyCalls()
	for _, d := range r.Dependencies {
		for _, id := range d.Calls {
			call := r.byID[id]
			row := callRow{
				Call: call, Anchor: anchor(id), To: dependencyName(d.Name, call), Stated: profile(d.Profile), Worst: bound(call.Latency), Where: r.linkedPlace(id, call.Place),
				Labels: requests(call), Entries: entries(call), Aspects: map[string][]linked{}, Faulty: faulty[id],
			}
			for _, a := range aspects(call) {
				for _, fact := range a.facts {
					row.Aspects[a.name] = append(row.Aspects[a.name], r.linked(id, fact))
				}
			}
			p.Rows = append(p.Rows, row)
		}
	}
	for _, f := range r.Faults {
		p.Faults = append(p.Faults, remark{r.linkedPlace(f.Call, f.Place), f.Message + " (" + string(f.Kind) + ")"})
	}
	for _, l := range r.Limiters {
		list := limiterList{Name: r.linked(l.Calls[0], l.Fact)}
		for _, id := range l.Calls {
			list.Holders = append(list.Holders, r.linked(id, depmap.Fact{Text: holder(r.byID[id]), Source: r.byID[id].Place}))
		}
		p.Limiters = append(p.Limiters, list)
	}
	for _, gap := range r.Unverified {
		p.Gaps = append(p.Gaps, remark{r.linked(gap.Call, depmap.Fact{Text: gap.What, Source: gap.Source}), gap.Why})
	}
	return p
}

func (r report) linked(callID string, fact depmap.Fact) linked {
	return linked{fact.Text, r.link(callID, fact.Source), where(fact.Source)}
}

func (r report) linkedPlace(callID string, at depmap.Place) linked {
	return r.linked(callID, depmap.Fact{Text: where(at), Source: at})
}
