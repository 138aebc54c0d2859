// Package golangci registers resilvet as a module plugin of golangci-lint v2.
package golangci

import (
	"fmt"
	"os"

	"github.com/golangci/plugin-module-register/register"
	"go.yaml.in/yaml/v4"
	"golang.org/x/tools/go/analysis"

	"github.com/resilvet/resilvet/analyzers"
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/settings"
)

func init() { register.Plugin("resilvet", newPlugin) }

type plugin struct{ settings *settings.Settings }

// newPlugin lays the settings from .golangci.yml over those of the nearest .resilvet.yml.
func newPlugin(stated any) (register.LinterPlugin, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	loaded, err := settings.Load(settings.Find(dir), catalog.Names())
	if err != nil {
		return nil, err
	}
	var node yaml.Node
	if err := node.Encode(stated); err != nil {
		return nil, err
	}
	if err := loaded.Override(&node, dir, catalog.Names()); err != nil {
		return nil, fmt.Errorf("linters.settings.custom.resilvet.settings: %w", err)
	}
	return plugin{loaded}, nil
}

func (plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

// BuildAnalyzers works the settings into the analyzers' names. golangci-lint keys
// its caches by those, and does not know that a settings file was read.
func (p plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	digest := p.settings.Digest()
	all := analyzers.NewForGolangci(p.settings)
	renamed := map[*analysis.Analyzer]bool{}
	for _, a := range all {
		for _, shared := range a.Requires {
			if !renamed[shared] {
				shared.Name, renamed[shared] = shared.Name+"_"+digest, true
			}
		}
	}
	return append(all, &analysis.Analyzer{
		Name: "resilvetsettings_" + digest,
		Doc:  "report nothing, but change name whenever resilvet's settings change",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}), nil
}
