package main

import (
	"fmt"
	"slices"
	"strings"
)

const header = "| state | tool | time | ratio | CPU time | ratio | peak memory | ratio |\n|---|---|--:|--:|--:|--:|--:|--:|\n"

// rows gives each tool's medians, and their ratios to those of the first tool.
func rows(s state, tools []tool, samples [][]sample) string {
	wall := func(c sample) float64 { return c.wall.Seconds() }
	cpu := func(c sample) float64 { return c.cpu.Seconds() }
	memory := func(c sample) float64 { return float64(c.memory) / 1e6 }
	var text strings.Builder
	for i, t := range tools {
		fmt.Fprintf(&text, "| %s | %s | %.2f s | %.2f× | %.2f s | %.2f× | %.0f MB | %.1f× |\n", s.title, t.title,
			median(samples[i], wall), median(samples[i], wall)/median(samples[0], wall),
			median(samples[i], cpu), median(samples[i], cpu)/median(samples[0], cpu),
			median(samples[i], memory), median(samples[i], memory)/median(samples[0], memory))
	}
	return text.String()
}

func median(samples []sample, of func(sample) float64) float64 {
	values := make([]float64, len(samples))
	for i, c := range samples {
		values[i] = of(c)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
