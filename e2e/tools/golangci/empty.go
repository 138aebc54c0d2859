package main

import (
	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/e2e/tools/golangci/empty"
)

// The benchmark compares resilvet with the empty analyzer in one binary.
func init() {
	register.Plugin("empty", func(any) (register.LinterPlugin, error) { return emptyPlugin{}, nil })
}

type emptyPlugin struct{}

func (emptyPlugin) GetLoadMode() string { return register.LoadModeTypesInfo }

func (emptyPlugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	return []*analysis.Analyzer{empty.Analyzer}, nil
}
