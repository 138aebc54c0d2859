// Command growth shows how the cost of the resilvet on PATH grows. It generates modules
// of one size and of ten times that size, and prints CPU time and peak memory as Markdown.
//
//	go run ./growth [flags]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"
)

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 3, "runs of each command; the cheapest counts")
	only := flag.String("shapes", ".", "measure the shapes whose names match `REGEXP`")
	compared := flag.String("interfaces", "findings", "compare each interface with a plain run on the shapes that match `REGEXP`")
	keep := flag.String("keep", "", "leave the modules in `DIR`")
	flag.Parse()
	if err := run(max(*runs, 1), *only, *compared, *keep); err != nil {
		log.Fatal("growth: ", err)
	}
}

func run(runs int, only, compared, dir string) (err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "resilvet-growth"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	m := meter{dir, runs}
	if err := eachShape(only, m.growth, growthHeader); err != nil {
		return err
	}
	return eachShape(compared, m.interfaces, interfaceHeader)
}

func eachShape(pattern string, print func(shape) error, header string) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	for _, s := range shapes {
		if wanted.MatchString(s.name) {
			fmt.Print(header)
			header = ""
			if err := print(s); err != nil {
				return err
			}
		}
	}
	return nil
}

const growthHeader = "| N | N: CPU, memory | 10 N: CPU, memory | ratios | ratios less start-up |\n|---|--:|--:|--:|--:|\n"

// growth also takes off the cost of the smallest module, which would flatter the ratios.
func (m meter) growth(s shape) error {
	samples, err := m.measure(s, nil, 2, s.size, 10*s.size)
	if err != nil {
		return err
	}
	startUp, small, large := samples[0], samples[1], samples[2]
	fmt.Printf("| %d %s | %s | %s | %s | %s |\n", s.size, s.unit, small, large, large.over(small), large.less(startUp).over(small.less(startUp)))
	return nil
}

const interfaceHeader = "\n| shape | arguments | N: CPU, memory over a plain run | 10 N: the same |\n|---|---|--:|--:|\n"

// interfaces lists the arguments of each way to run resilvet. -baseline reads what -write-baseline wrote.
var interfaces = [][]string{
	{"-format=json"}, {"-format=sarif"}, {"-format=github"}, {"-format=gitlab"}, {"-format=rdjson"}, {"-format=markdown"},
	{"-write-baseline=known"}, {"-baseline=known"}, {"-diff"}, {"-fix"}, {"directives"},
	{"map"}, {"map", "-format=json"}, {"map", "-format=markdown"}, {"map", "-format=html"},
}

func (m meter) interfaces(s shape) error {
	plain, err := m.measure(s, nil, s.size, 10*s.size)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | none | %s | %s |\n", s.name, plain[0], plain[1])
	for _, args := range interfaces {
		samples, err := m.measure(s, args, s.size, 10*s.size)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | `%s` | %s | %s |\n", s.name, strings.Join(args, " "), samples[0].over(plain[0]), samples[1].over(plain[1]))
	}
	return nil
}
