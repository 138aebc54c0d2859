// Command resilvet finds missing timeouts, unsafe retries and deadlines that do
// not add up in Go code. It also serves as `go vet -vettool`.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/resilvet/resilvet/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal lets the run clean up; a second ends it at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Process{Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv}))
}
