package e2e

import (
	"cmp"
	"os"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

func decodeYAML[T any](p place, name string) (value T) {
	p.Helper()
	p.check(yaml.Unmarshal([]byte(p.shipped(name)), &value))
	return value
}

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []yaml.Node }
}

// actionlint reads workflows, so it sees the action twice: called by the example, and with its steps in a workflow.
func TestActionPassesActionlint(t *testing.T) {
	t.Parallel()
	p := empty(t).commitMain()
	p.write("action.yml", p.shipped("action.yml"))
	p.write(".github/workflows/example.yml", strings.Replace(p.shipped("integrations/github/workflow.yml"), "resilvet/resilvet@main", "./", 1))

	a := decodeYAML[action](p, "action.yml")
	workflow := "on:\n  workflow_call:\n    inputs:\n"
	for name := range a.Inputs {
		workflow += "      " + name + ": {type: string}\n"
	}
	steps, err := yaml.Marshal(a.Runs.Steps)
	p.check(err)
	p.write(".github/workflows/steps.yml", workflow+"jobs:\n  steps:\n    runs-on: ubuntu-latest\n    steps:\n      "+strings.ReplaceAll(string(steps), "\n", "\n      "))
	p.run(actionlint(t)).exits(0)

	p.replace(".github/workflows/example.yml", "fail-on:", "fails-on:")
	p.run(actionlint(t)).exits(1).prints(`input "fails-on" is not defined`)
}

// runAction plays the runner's part for the action's one step, and returns the runner's directory.
func (p place) runAction(inputs map[string]string) (outcome, place) {
	p.Helper()
	a := decodeYAML[action](p, "action.yml")
	var step struct {
		Run string
		Env map[string]string
	}
	p.check(a.Runs.Steps[0].Decode(&step))
	runner := empty(p.T)
	p = p.with("GITHUB_ACTION_PATH="+checkout, "RUNNER_TEMP="+runner.dir, "GITHUB_OUTPUT="+runner.path("output"), "GITHUB_STEP_SUMMARY="+runner.path("summary"))
	for variable, expression := range step.Env {
		name := regexp.MustCompile(`^\$\{\{ inputs\.(\S+) }}$`).FindStringSubmatch(expression)[1]
		p = p.with(variable + "=" + cmp.Or(inputs[name], a.Inputs[name].Default))
	}
	return p.run("bash", "-eo", "pipefail", "-c", step.Run), runner
}

func TestActionRuns(t *testing.T) {
	t.Parallel()
	top := empty(t)
	p := top.in("svc").lay("shop")
	base := top.commitMain().git("rev-parse", "HEAD")
	p.deleteTimeout()

	o, runner := p.runAction(map[string]string{"new-from": base})
	o.exits(1).prints("::error file=svc/").omits("legacy.go")
	if summary := runner.read("summary"); !strings.Contains(summary, "### New") {
		t.Errorf("the job summary is:\n%s", summary)
	}
	_, sarif, _ := strings.Cut(strings.TrimSpace(runner.read("output")), "sarif=")
	if log, err := os.ReadFile(sarif); err != nil || !strings.Contains(string(log), `"uri": "svc/api/api.go"`) {
		t.Errorf("the sarif output is %q: %v", sarif, err)
	}

	o, _ = p.runAction(map[string]string{"new-from": base, "args": "-checks nojitter", "packages": "./api ./legacy"})
	o.exits(0).says("in 2 packages")
	o, _ = p.runAction(map[string]string{"new-from": "absent"})
	o.exits(2).says("unknown revision")
}

func (p place) withResilvetOnPath() place {
	return p.with("PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH"))
}

func TestGitLabJobRuns(t *testing.T) {
	p := shop(t).withResilvetOnPath()
	job := decodeYAML[map[string]struct {
		Script    []string
		Artifacts struct{ Reports struct{ CodeQuality string } }
	}](p, "integrations/gitlab/resilvet.gitlab-ci.yml")["resilvet"]
	script := []string{"-ec", strings.Join(job.Script, "\n")}
	mergeRequest := p.with("CI_MERGE_REQUEST_DIFF_BASE_SHA=" + p.git("rev-parse", "main"))
	mergeRequest.run("sh", script...).exits(0)
	p.deleteTimeout()
	p.with("CI_MERGE_REQUEST_DIFF_BASE_SHA=").run("sh", script...).exits(0)
	mergeRequest.run("sh", script...).exits(1)
	outcome{T: t, stdout: p.read(job.Artifacts.Reports.CodeQuality)}.prints(`"path": "legacy/legacy.go"`, `"check_name": "notimeout/http"`)
}

// git sets variables for a hook that point into the repository, and differently so in a worktree.
func TestPreCommitEntryRunsAsAHook(t *testing.T) {
	repository := shop(t).withResilvetOnPath()
	hooks := decodeYAML[[]struct{ Entry string }](repository, ".pre-commit-hooks.yaml")
	repository.write(".git/hooks/pre-commit", "#!/bin/sh\n"+hooks[0].Entry+"\n")
	repository.check(os.Chmod(repository.path(".git/hooks/pre-commit"), 0o755))
	worktree := empty(t).withResilvetOnPath()
	repository.git("worktree", "add", "--quiet", "-b", "other", worktree.dir)
	for _, p := range []place{repository, worktree} {
		p.commit()
		p.deleteTimeout()
		p.run("git", "commit", "--all", "--message=work").exits(1).says("api/api.go:6")
	}
}
