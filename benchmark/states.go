package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
)

// state is what the caches hold when a run begins.
type state struct {
	name, title string
	// noBuild empties the Go build cache, and noResults the tool's own.
	noBuild, noResults bool
	edit               bool
	// tools, if set, are compared in place of resilvet and its peers, once setUp has run.
	tools []tool
	setUp func(*bench) error
}

var states = []state{
	{name: "empty", title: "empty build cache", noBuild: true, noResults: true},
	{name: "compiled", title: "compiled, own cache empty", noResults: true},
	{name: "unchanged", title: "nothing changed"},
	{name: "edited", title: "one body edited", edit: true},
	{name: "new-from", title: "one body edited, own cache empty", noResults: true, edit: true, tools: gateTools, setUp: (*bench).commit},
	{name: "golangci", title: "inside golangci-lint", noResults: true, tools: golangciTools, setUp: (*bench).buildHosts},
	{name: "vettool", title: "inside go vet", noResults: true, tools: vetTools, setUp: (*bench).buildHosts},
}

type bench struct {
	scratch, module string
	runs            int
	// caches holds, by tool, a cache that it has filled.
	caches map[string]string
}

// prepare copies the module and compiles it, which also shows that the peers can load it.
func (b *bench) prepare(dir string) error {
	b.caches = map[string]string{}
	if err := os.CopyFS(b.module, os.DirFS(dir)); err != nil {
		return err
	}
	_, err := b.goList("-export", "-f", "{{.Export}}")
	return err
}

// outputOf runs a command that is not measured.
func outputOf(dir, name string, args ...string) ([]byte, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	return cmd.Output()
}

func (b *bench) goList(args ...string) ([]byte, error) {
	output, err := outputOf(b.module, "go", append(append([]string{"list"}, args...), "./...")...)
	if err != nil {
		return nil, fmt.Errorf("the peers need a module that builds: %w", err)
	}
	return output, nil
}

// measure runs the tools in turn, so that a change in the machine's load falls on all alike.
func (b *bench) measure(s state, tools []tool) ([][]sample, error) {
	if s.setUp != nil {
		if err := s.setUp(b); err != nil {
			return nil, err
		}
	}
	for _, t := range tools {
		if b.caches[t.name] == "" && !s.noResults {
			if _, err := b.once(state{noResults: true}, t, 0); err != nil {
				return nil, err
			}
		}
	}
	samples := make([][]sample, len(tools))
	for round := range b.runs {
		for i, t := range tools {
			cost, err := b.once(s, t, round)
			if err != nil {
				return nil, err
			}
			log.Printf("%s, %s: %.2f s", s.title, t.title, cost.wall.Seconds())
			samples[i] = append(samples[i], cost)
		}
	}
	return samples, nil
}

func (b *bench) once(s state, t tool, round int) (_ sample, err error) {
	cache := b.caches[t.name]
	if s.noResults {
		if cache, err = os.MkdirTemp(b.scratch, "cache"); err != nil {
			return sample{}, err
		}
	}
	if s.noBuild {
		build, err := os.MkdirTemp(b.scratch, "build")
		if err != nil {
			return sample{}, err
		}
		defer os.RemoveAll(build)
		return t.run(b.module, cache, "GOCACHE="+build)
	}
	b.caches[t.name] = cache
	if s.edit {
		undo, err := b.edit(round)
		if err != nil {
			return sample{}, err
		}
		defer undo()
	}
	return t.run(b.module, cache)
}
