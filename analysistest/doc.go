// Package analysistest tests the rules as go/analysis analyzers, against the real libraries.
//
// The module in testdata holds one small package for each case:
//
//	RULE/NAME              default settings
//	strict/RULE/KIND/NAME  with strict on; only KIND is checked
//	configured/RULE/NAME   with configured/settings.yml
//	stub                   what the cases share
//
// A case is checked against its own rule alone, and one with no want comment must be clean.
// The cases are model-written and model-labelled.
//
// The tests load the module with the proxy off: run `go mod download` in testdata first.
package analysistest
