// Subprocesses with no deadline.
package app

import (
	"context"
	"os/exec"
)

func Pull() {
	exec.Command("git", "pull").Run()                               // want `notimeout/exec`
	exec.CommandContext(context.Background(), "git", "gc").Output() // want `notimeout/exec`
}
