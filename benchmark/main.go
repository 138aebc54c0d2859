// Command benchmark times resilvet and its peers on a copy of any Go module, in
// each state of the caches, and prints medians and ratios as Markdown.
//
//	go run . [flags] directory
//
// It runs the resilvet, golangci-lint, staticcheck and go that PATH names. It
// never clears the user's caches: an empty cache is a new directory.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 5, "runs of each tool in each state")
	stateNames := flag.String("states", "compiled,unchanged,edited", "states to measure; also empty (an empty build cache, which is slow), new-from, golangci and vettool")
	peerNames := flag.String("peers", "noctx,three,staticcheck,vet", "peers to run")
	flag.Parse()
	if err := run(flag.Args(), *runs, *stateNames, *peerNames); err != nil {
		log.Fatal("benchmark: ", err)
	}
}

func run(args []string, runs int, stateNames, peerNames string) error {
	if len(args) != 1 || runs < 1 {
		return errors.New("usage: benchmark [-runs N] [-states LIST] [-peers LIST] directory")
	}
	chosenStates, err := choose(states, stateNames, func(s state) string { return s.name })
	if err != nil {
		return err
	}
	chosenTools, err := choose(tools, "resilvet,"+peerNames, func(t tool) string { return t.name })
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "resilvet-benchmark")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &bench{scratch: scratch, module: filepath.Join(scratch, "module"), runs: runs}
	if err := b.prepare(args[0]); err != nil {
		return err
	}
	fmt.Print(header)
	for _, s := range chosenStates {
		compared := s.tools
		if compared == nil {
			compared = chosenTools
		}
		samples, err := b.measure(s, compared)
		if err != nil {
			return err
		}
		fmt.Print(rows(s, compared, samples))
	}
	return nil
}

func choose[T state | tool](all []T, list string, nameOf func(T) string) (chosen []T, err error) {
	for _, name := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' }) {
		i := slices.IndexFunc(all, func(item T) bool { return nameOf(item) == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown name %q; see -help", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
