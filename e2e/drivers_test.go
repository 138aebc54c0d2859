package e2e

import (
	"encoding/json"
	"fmt"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A driver describes each finding as "file:line:column: message (rule/kind)", and then
// its related positions, which include the call of every occurrence.
type driver func(place) []string

func describe(at, message, name string, related []string) string {
	return fmt.Sprintf("%s: %s (%s) %q", filepath.Base(at), message, name, related)
}

func standalone(p place) (found []string) {
	p.Helper()
	type step struct {
		File, Message string
		Line, Column  int
	}
	for _, f := range decode[struct {
		Findings []struct {
			step
			Rule, Kind string
			Related    []step
		}
	}](p.resilvet("-format", "json", "-fail-on", "none").exits(0)).Findings {
		var related []string
		for _, s := range f.Related {
			related = append(related, fmt.Sprintf("%s:%d: %s", filepath.Base(s.File), s.Line, s.Message))
		}
		found = append(found, describe(fmt.Sprintf("%s:%d:%d", f.File, f.Line, f.Column), f.Message, f.Rule+"/"+f.Kind, related))
	}
	return found
}

var (
	named = regexp.MustCompile(`^(.*) \((\w+/\w+)\)$`)
	// inWords is a position that a host had to be given as text.
	inWords = regexp.MustCompile(`^(?:\S*/)?(\w+\.go:\d+: .*)$`)
	column  = regexp.MustCompile(`:\d+$`)
	clause  = regexp.MustCompile(`; (\S+\.go:\d+: |fix: )`)
)

func goVet(p place) (found []string) {
	p.Helper()
	type note struct{ Posn, Message string }
	o := p.run("go", "vet", "-json", "-vettool="+resilvet, "./...").exits(0)
	for decoder := json.NewDecoder(strings.NewReader(o.stdout)); decoder.More(); {
		var packages map[string]map[string][]struct {
			note
			Related []note
		}
		p.check(decoder.Decode(&packages))
		for _, analyzers := range packages {
			for _, diagnostics := range analyzers {
				for _, d := range diagnostics {
					var related []string
					for _, r := range d.Related {
						if words := inWords.FindStringSubmatch(r.Message); words != nil {
							related = append(related, words[1])
						} else if !strings.HasPrefix(r.Message, "fix: ") {
							related = append(related, column.ReplaceAllString(filepath.Base(r.Posn), "")+": "+r.Message)
						}
					}
					parts := named.FindStringSubmatch(d.Message)
					found = append(found, describe(d.Posn, parts[1], parts[2], related))
				}
			}
		}
	}
	return found
}

func (p place) golangci(args ...string) outcome {
	p.Helper()
	return p.run(golangci(p.T), append([]string{"run", "--allow-parallel-runners", "--enable-only=resilvet"}, args...)...)
}

func golangciLint(p place) (found []string) {
	p.Helper()
	for _, issue := range decode[struct {
		Issues []struct {
			Text string
			Pos  token.Position
		}
	}](p.golangci("--output.json.path=stdout", "--show-stats=false", "--issues-exit-code=0").exits(0)).Issues {
		_, text, _ := strings.Cut(issue.Text, ": ")
		parts := named.FindStringSubmatch(text)
		clauses := strings.Split(clause.ReplaceAllString(parts[1], "\n$1"), "\n")
		var related []string
		for _, c := range clauses[1:] {
			if words := inWords.FindStringSubmatch(c); words != nil {
				related = append(related, words[1])
			}
		}
		found = append(found, describe(issue.Pos.String(), clauses[0], parts[2], related))
	}
	return found
}

// withPlugin gives the place the example configuration, which turns golangci-lint's own filters off.
func (p place) withPlugin() place {
	p.write(".golangci.yml", p.shipped("golangci/.golangci.yml"))
	return p
}

func TestThreeDriversAgree(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("chain").withPlugin()
	// The runs share their caches, so each change of settings must also get past those.
	for _, step := range []struct {
		settings        string
		present, absent []string
	}{
		{"", []string{"notimeout/http", "front.go:15", "retrynonidempotent/nokey", "nojitter/fixed", "cascade/exceeds", "back.go:16"}, []string{"excused.go"}},
		{"rules: {nojitter: off}\nidempotent-paths: [/charges]", []string{"notimeout/http"}, []string{"nojitter", "retrynonidempotent"}},
		{"exclude: [front]", nil, []string{"front.go"}},
	} {
		p.write(".resilvet.yml", step.settings)
		want := strings.Join(slices.Sorted(slices.Values(standalone(p))), "\n")
		outcome{T: t, command: "resilvet with " + step.settings, stdout: want}.prints(step.present...).omits(step.absent...)
		for name, run := range map[string]driver{"go vet": goVet, "golangci-lint": golangciLint} {
			if got := strings.Join(slices.Sorted(slices.Values(run(p))), "\n"); got != want {
				t.Errorf("with %q, %s found:\n%s\nbut resilvet found:\n%s", step.settings, name, got, want)
			}
		}
	}
}

func TestGoVetFailsOnFindingsAndOnBadSettings(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	vet := []string{"vet", "-vettool=" + resilvet, "./..."}
	p.run("go", vet...).exits(1).says("legacy/legacy.go:", "(notimeout/http)")
	p.write("ci.yml", "exclude: [legacy]")
	p.with("RESILVET_CONFIG="+p.path("ci.yml")).run("go", vet...).exits(0)
	p.write(".resilvet.yml", "strikt: true")
	p.run("go", vet...).exits(1).says(`.resilvet.yml:1: unknown key "strikt"`)
}

func TestGoVetNoticesSettingsBesideAPackage(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	vet := []string{"vet", "-vettool=" + resilvet, "./..."}
	p.run("go", vet...).exits(1).says("(notimeout/http)")
	p.write("legacy/.resilvet.yml", "rules: {notimeout: off}")
	p.run("go", vet...).exits(0)
	p.write("legacy/.resilvet.yml", "rules: {nojitter: off}")
	p.run("go", vet...).exits(1).says("(notimeout/http)")
}

func TestPluginTakesSettingsAndNolint(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop").withPlugin()
	p.golangci().exits(1).prints("(notimeout/http)").omits("related information")
	p.replace(".golangci.yml", "          exclude:", "          inbound-deadline: 30s\n          rules: {notimeout: off}\n          exclude:")
	p.golangci().exits(0)
	p.replace(".golangci.yml", "rules:", "ruels:")
	p.golangci().exits(1).says(`unknown key "ruels"`)

	p.withPlugin().replace("legacy/legacy.go", "var shared", "//nolint:resilvet // a long poll\nvar shared")
	p.golangci("--enable-only=nolintlint").exits(0)
}
