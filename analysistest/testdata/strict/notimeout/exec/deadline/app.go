// A subprocess with a deadline.
package app

import (
	"context"
	"os/exec"
	"time"
)

func Pull() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return exec.CommandContext(ctx, "git", "pull").Run()
}
