// Package storm holds, as tests, a seeded simulation of a retry storm that runs
// the real policies in virtual time. To print its figures and redraw its plot:
//
//	go test ./internal/storm -v -plot "$PWD/../docs/img/retry-storm.svg"
package storm
