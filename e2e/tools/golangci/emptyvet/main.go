// Command emptyvet is a tool for go vet that runs the empty analyzer.
package main

import (
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/resilvet/resilvet/e2e/tools/golangci/empty"
)

func main() { unitchecker.Main(empty.Analyzer) }
