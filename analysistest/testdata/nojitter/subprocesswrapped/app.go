// The operation is a subprocess behind a func field and an interface.
package app

import (
	"context"
	"os/exec"
	"time"
)

type Tool struct {
	command func(context.Context, string, ...string) *exec.Cmd
}

type runner interface{ Run() error }

var Prepare = func(c *exec.Cmd) runner { return c }

func (t *Tool) run(ctx context.Context, args ...string) error {
	mk := exec.CommandContext
	if t.command != nil {
		mk = t.command
	}
	return Prepare(mk(ctx, "git", args...)).Run()
}

func (t *Tool) Clone(url string) (err error) {
	for range 3 {
		if err = t.run(context.Background(), "clone", url); err == nil {
			return nil
		}
		time.Sleep(2 * time.Second)
	}
	return err
}
