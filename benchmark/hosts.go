package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// hostSource holds golangci-lint with both plugins, and the empty tool for go vet.
const hostSource = "../e2e/tools/golangci"

var (
	golangciTools = []tool{plugin("empty"), plugin("resilvet")}
	vetTools      = []tool{
		vetTool("empty", func(cache string) (string, error) { return built(cache, "emptyvet"), nil }),
		vetTool("resilvet", func(string) (string, error) { return exec.LookPath("resilvet") }),
	}
)

// buildHosts also compiles the module's tests, as go vet would in its first run.
func (b *bench) buildHosts() error {
	if _, err := outputOf(hostSource, "go", "build", "-o", b.scratch+string(filepath.Separator), "./..."); err != nil {
		return fmt.Errorf("building the hosts, which takes the repository's benchmark directory to be the current one: %w", err)
	}
	_, err := b.goList("-test", "-export", "-f", "{{.Export}}")
	return err
}

// built returns a program of buildHosts, which lies beside every cache directory.
func built(cache, name string) string { return filepath.Join(filepath.Dir(cache), name) }

const pluginConfig = `version: "2"
run: {tests: false, timeout: 0s}
linters:
  default: none
  enable: [%s]
  settings:
    custom: {%[1]s: {type: module}}
`

func plugin(name string) tool {
	return tool{name: name + " plugin", title: name, config: fmt.Sprintf(pluginConfig, name), command: func(cache string) (args, env []string) {
		args, env = golangci(cache)
		args[0] = built(cache, "golangci")
		return args, append(env, "RESILVET_CACHE="+filepath.Join(cache, "resilvet"))
	}}
}

// vetTool runs a copy of a program with bytes added. go vet keeps results in
// the build cache, under a digest of the tool, so each copy starts with none.
func vetTool(name string, find func(cache string) (string, error)) tool {
	const copyName = "vettool.exe"
	return tool{
		name: name + " vettool", title: name,
		fill: func(cache string) error {
			original, err := find(cache)
			if err != nil {
				return err
			}
			program, err := os.ReadFile(original)
			if err != nil {
				return err
			}
			return os.WriteFile(filepath.Join(cache, copyName), append(program, cache...), 0o777)
		},
		command: func(cache string) (args, env []string) {
			return []string{"go", "vet", "-vettool=" + filepath.Join(cache, copyName), "./..."}, []string{"RESILVET_CACHE=" + filepath.Join(cache, "resilvet")}
		},
	}
}
