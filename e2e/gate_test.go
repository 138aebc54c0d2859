package e2e

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// newCall goes through the client of the shop's old finding.
const newCall = `package legacy

func Taxes() error {
	_, err := shared.Get("https://taxes.example/rates")
	return err
}
`

// newWarning is a retry with no jitter.
const newWarning = `package api

import "time"

func Restock() (err error) {
	for range 3 {
		if err = Stock(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
`

func shop(t *testing.T) place {
	t.Parallel()
	return empty(t).lay("shop").commitMain()
}

func (p place) deleteTimeout() { p.Helper(); p.replace("client/client.go", "Timeout: Limit", "") }

// gate runs -new-from main.
func (p place) gate(args ...string) outcome {
	p.Helper()
	return p.resilvet(append([]string{"-new-from", "main"}, args...)...)
}

// onlyNewFails wants the gate to pass over the old finding, and then to stop a deleted timeout.
func (p place) onlyNewFails(args ...string) {
	p.Helper()
	p.resilvet(args...).exits(1).prints("legacy.go")
	p.gate(args...).exits(0).says("0 new findings (1 unchanged, 0 fixed)").omits("as new")
	p.deleteTimeout()
	p.gate(args...).exits(1).prints("api.go:6").omits("legacy.go")
}

// snapshot describes every file under the place, .git included.
func (p place) snapshot() map[string]string {
	p.Helper()
	files := map[string]string{}
	p.check(filepath.WalkDir(p.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		content, err := os.ReadFile(path)
		files[path] = fmt.Sprint(info.ModTime(), info.Mode(), string(content))
		return err
	}))
	return files
}

func TestGateStopsATimeoutDeletedInAnotherFile(t *testing.T) { shop(t).onlyNewFails() }

func TestGateStopsANewCallThroughAReportedClient(t *testing.T) {
	p := shop(t)
	p.write("legacy/taxes.go", newCall)
	p.gate().exits(1).prints("legacy/taxes.go:4").omits("legacy.go:8")
}

func TestGateStopsACopyOfAnOldFinding(t *testing.T) {
	p := shop(t)
	p.write("copy/copy.go", p.read("legacy/legacy.go"))
	p.gate().exits(1).prints("copy/copy.go").omits("legacy/legacy.go")
}

func TestOldFindingsSurviveEdits(t *testing.T) {
	const file = "legacy/legacy.go"
	for name, edit := range map[string]func(place){
		"lines shifted": func(p place) { p.replace(file, "var shared", "// Deprecated.\n\n\nvar shared") },
		"reformatted": func(p place) {
			p.replace(file, `Get("https://prices.example/today")`, "Get( // daily\n\t\t\"https://prices.example/today\",\n\t)")
		},
		"Windows line ends": func(p place) { p.replace(file, "\n", "\r\n") },
		"argument edited":   func(p place) { p.replace(file, "/today", "/latest") },
		"file renamed":      func(p place) { p.git("mv", file, "legacy/prices.go") },
		"function renamed":  func(p place) { p.replace(file, "Prices", "Today") },
		"client renamed":    func(p place) { p.replace(file, "shared", "priceClient") },
		"package moved":     func(p place) { p.git("mv", "legacy", "api/prices") },
	} {
		t.Run(name, func(t *testing.T) {
			p := shop(t)
			p.resilvet("-write-baseline", "known").exits(0)
			edit(p)
			p.resilvet().exits(1)
			p.gate().exits(0).says("0 new findings (1 unchanged, 0 fixed)")
			p.resilvet("-baseline", "known").exits(0).omits("no longer match")
		})
	}
}

func TestGateComparesWithTheMergeBase(t *testing.T) {
	p := shop(t)
	p.git("checkout", "--quiet", "main")
	p.git("rm", "--quiet", "-r", "legacy")
	p.deleteTimeout()
	p.commit()
	p.git("checkout", "--quiet", "change")
	p.onlyNewFails()
}

func TestGateLeavesTheRepositoryAlone(t *testing.T) {
	p := shop(t)
	p.deleteTimeout()
	p.git("add", "client")
	p.replace("api/api.go", "/items", "/goods")
	p.write("legacy/taxes.go", newCall)
	temp := empty(t)
	before := p.snapshot()
	p.with("TMPDIR="+temp.dir).gate().exits(1).prints("api/api.go", "legacy/taxes.go")
	if !maps.Equal(before, p.snapshot()) {
		t.Error("the working tree or .git changed")
	}
	if left, _ := os.ReadDir(temp.dir); len(left) > 0 {
		t.Errorf("left behind %v", left)
	}
}

func TestGateInEveryLayout(t *testing.T) {
	const work = "go 1.24\n\nuse (\n\t./shop\n\t./added\n)\n"
	addModule := func(p place) {
		p.write("added/go.mod", "module example.com/added\n\ngo 1.24\n")
		p.write("added/added.go", "package added\n")
	}
	// needAdded makes the old finding's package import that module.
	needAdded := func(p place, replacement string) {
		p.write("legacy/needs.go", "package legacy\n\nimport _ \"example.com/added\"\n")
		if replacement != "" {
			p.write("go.mod", p.read("go.mod")+"\nrequire example.com/added v0.0.0\n\nreplace example.com/added => "+replacement+"\n")
		}
	}
	// Each layout is given a directory that holds the module in shop, and returns where to run.
	for name, layout := range map[string]func(top, module place) place{
		"module in a subdirectory": func(top, module place) place { top.commitMain(); return module },
		"git worktree": func(top, module place) place {
			module.commitMain().git("worktree", "add", "--quiet", "-b", "other", top.path("other tree"))
			return top.in("other tree")
		},
		"through a symbolic link": func(top, module place) place {
			top.check(os.Symlink(module.commitMain().dir, top.path("link")))
			return top.in("link")
		},
		"committed workspace": func(top, module place) place {
			addModule(top)
			needAdded(module, "")
			top.write("go.work", work)
			top.commitMain()
			return module
		},
		"ignored workspace with a new module": func(top, module place) place {
			top.write(".gitignore", "go.work\n")
			top.commitMain().write("go.work", work)
			addModule(top)
			return module
		},
		"workspace above the repository": func(top, module place) place {
			addModule(top)
			needAdded(module, "")
			top.write("go.work", work)
			return module.commitMain()
		},
		"replacement outside the repository": func(top, module place) place {
			addModule(top)
			needAdded(module, "../added")
			return module.commitMain()
		},
		"ignored vendor directory": func(top, module place) place {
			addModule(top)
			needAdded(module, "../added")
			module.write(".gitignore", "vendor\n")
			module.run("go", "mod", "vendor").exits(0)
			return module.commitMain()
		},
		"submodule": func(top, module place) place {
			addModule(top)
			top.in("added").commitMain()
			needAdded(module, "./added")
			module.git("init", "--quiet", "--initial-branch=main")
			module.git("submodule", "--quiet", "add", top.path("added"))
			return module.commitMain()
		},
		"ignored generated code": func(_, module place) place {
			module.write(".gitignore", "*.gen.go\n")
			module.write("legacy/name.gen.go", "package legacy\n\nconst name = 1\n")
			module.write("legacy/use.go", "package legacy\n\nconst Name = name\n")
			return module.commitMain()
		},
		"export-ignore": func(_, module place) place {
			module.write(".gitattributes", "legacy export-ignore\n")
			return module.commitMain()
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			top := empty(t)
			layout(top, top.in("shop").lay("shop")).onlyNewFails()
		})
	}
}

func TestGateFromAWorkspaceRoot(t *testing.T) {
	t.Parallel()
	top := empty(t)
	module := top.in("shop").lay("shop")
	top.write("go.work", "go 1.24\n\nuse ./shop\n")
	top.commitMain().gate("work").exits(0).says("1 unchanged")
	module.deleteTimeout()
	top.gate("work").exits(1).prints("shop/api/api.go:6")
}

func TestGateOnPartOfAModule(t *testing.T) {
	p := shop(t)
	p.in("legacy").gate().exits(0).says("1 unchanged")
	p.write("added/added.go", "package added\n")
	p.gate("./legacy", "./added/...").exits(0).says("1 unchanged")
	p.gate("./legacy", "example.com/shop/added/...").exits(0).says("1 unchanged").omits("as new")
	p.in("added").gate().exits(0).omits("as new")
	p.write("legacy/taxes.go", newCall)
	p.in("legacy").gate().exits(1).prints("taxes.go:4").omits("legacy/taxes.go")
}

// follow runs the git command with which a message ends.
func (p place) follow(advice outcome) {
	p.Helper()
	_, command, found := strings.Cut(advice.exits(2).stderr, "\n    git ")
	advice.require(found, "a git command")
	p.git(strings.Fields(command)...)
}

func TestGateGivesTheCommandThatMendsAClone(t *testing.T) {
	for name, test := range map[string]struct{ clone, rev, message string }{
		"shallow":                {"--depth=1 --no-single-branch", "origin/main", "shallow clone"},
		"shallow, of one branch": {"--depth=1", "origin/main", "fetch-depth: 0"},
		"of one branch":          {"--single-branch", "origin/main", "unknown revision origin/main"},
		"with no local branch":   {"--single-branch", "main", "unknown revision main"},
	} {
		t.Run(name, func(t *testing.T) {
			origin := shop(t)
			origin.deleteTimeout()
			origin.commit()
			clone := empty(t)
			clone.git(append(strings.Fields("clone --quiet "+test.clone), "file://"+origin.dir, ".")...)
			clone.follow(clone.resilvet("-new-from", test.rev).says(test.message))
			clone.resilvet("-new-from", test.rev).exits(1).says("1 unchanged")
		})
	}
}

func TestGateWithNothingToCompareWith(t *testing.T) {
	p := shop(t)
	p.resilvet("-new-from", "mian").exits(2).says("unknown revision mian", "git branch --all")
	p.resilvet("-new-from", "--all").exits(2).says("unknown revision")
	clone := empty(t)
	clone.git("clone", "--quiet", p.dir, ".")
	clone.gate().exits(2).says("-new-from origin/main")
	p.git("checkout", "--quiet", "--orphan", "apart")
	p.git("commit", "--quiet", "--message=apart")
	p.gate().exits(2).says("no commit in common")
	empty(t).lay("shop").gate().exits(2).says("needs a git repository")
}

func TestGateIsStrictWhenEitherSideIsBroken(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	p.write("legacy/broken.go", "package legacy\n\nvar _ = missing\n")
	p.commitMain().gate("-fail-on", "none").exits(2).says("could not analyse example.com/shop/legacy", "legacy/broken.go:3:9: undefined: missing")
	p.git("rm", "--quiet", "legacy/broken.go")
	p.gate().exits(1).says("the findings of example.com/shop/legacy count as new")
}

func TestGateDoesNotBlameOldCodeForANewSetting(t *testing.T) {
	t.Parallel()
	p := empty(t).lay("shop")
	p.write(".resilvet.yml", "exclude: [legacy]\n")
	p.commitMain().write(".resilvet.yml", "")
	p.gate().exits(0).says("1 unchanged", "- exclude: legacy")
}

func TestFailOn(t *testing.T) {
	p := shop(t)
	p.write("api/restock.go", newWarning)
	p.gate().exits(1).prints("(nojitter/fixed)")
	p.gate("-fail-on", "error").exits(0).prints("(nojitter/fixed)")
	p.deleteTimeout()
	p.gate("-fail-on", "error").exits(1)
	p.gate("-fail-on", "none").exits(0).prints("(notimeout/http)")
}

func TestLooseningTheGateShows(t *testing.T) {
	p := shop(t)
	p.write("api/restock.go", strings.Replace(newWarning, "func Restock", "//resilvet:ignore nojitter one caller\nfunc Restock", 1))
	p.write("copy/copy.go", strings.Replace(p.read("legacy/legacy.go"), `today")`, `today") //nolint:resilvet // for now`, 1))
	p.write("legacy/taxes.go", newCall)
	p.write("org.yml", "rules:\n  cascade: off\n")
	p.write(".resilvet.yml", "extends: org.yml\n")
	p.resilvet("-write-baseline", "known").exits(0)
	p.gate("-baseline", "known", "-format", "markdown").exits(0).prints(
		"0 new findings", "`+ rules: cascade: off`", "`api/restock.go:5:1` `//resilvet:ignore nojitter one caller`",
		"`//nolint for now`", "baseline entry added", "taxes.example")

	p.commit()
	p.resilvet("-new-from", "HEAD", "-baseline", "known", "-format", "markdown").exits(0).omits("To review")
	p.git("rm", "--quiet", "legacy/taxes.go")
	p.resilvet("-new-from", "HEAD", "-format", "markdown").exits(0).prints("### Fixed (1)", "taxes.example")
}
