// Package e2e tests the built resilvet as its users meet it: in git repositories,
// and inside the real go vet, golangci-lint and reviewdog. Those hosts are pinned
// by the modules under tools, and -short skips the tests that must build them.
package e2e
