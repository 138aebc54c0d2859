package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/resilvet/resilvet/benchmark/internal/cost"
)

// meter runs resilvet on modules that it writes under dir.
type meter struct {
	dir  string
	runs int
}

type sample struct {
	cpu    time.Duration
	memory int64
}

func (s sample) String() string { return fmt.Sprintf("%.2f s, %d MB", s.cpu.Seconds(), s.memory/1e6) }

func (s sample) less(other sample) sample { return sample{s.cpu - other.cpu, s.memory - other.memory} }

func (s sample) over(other sample) string {
	return fmt.Sprintf("%.1f×, %.1f×", float64(s.cpu)/float64(other.cpu), float64(s.memory)/float64(other.memory))
}

// measure returns the least cost at each size, since other work on the machine only adds to it.
func (m meter) measure(s shape, args []string, sizes ...int) (samples []sample, err error) {
	for _, size := range sizes {
		least := sample{math.MaxInt64, math.MaxInt64}
		for range m.runs {
			one, err := runOn(s.generate(size), filepath.Join(m.dir, fmt.Sprint(s.name, size)), args)
			if err != nil {
				return nil, err
			}
			least = sample{min(least.cpu, one.cpu), min(least.memory, one.memory)}
		}
		samples = append(samples, least)
	}
	return samples, nil
}

// runOn writes the module anew, since -fix changes it.
func runOn(source module, dir string, args []string) (sample, error) {
	if err := source.write(dir); err != nil {
		return sample{}, err
	}
	var notes strings.Builder
	cmd := exec.Command("resilvet", args...)
	cmd.Dir, cmd.Stderr = dir, &notes
	cmd.Env = append(cmd.Environ(), "RESILVET_CACHE=off", "GOWORK=off")
	err := cmd.Run()
	// Every module has a finding, so a plain run must exit 1.
	if status := cmd.ProcessState.ExitCode(); status != 1 && (status != 0 || args == nil) {
		return sample{}, fmt.Errorf("%s in %s: exit status %d (%v)\n%s", cmd, dir, status, err, &notes)
	}
	cpu, memory := cost.Of(cmd.ProcessState)
	return sample{cpu, memory}, nil
}
