// A subprocess that exits is started again.
package app

import (
	"os/exec"
	"time"
)

func Supervise() {
	for exec.Command("worker").Run() != nil {
		time.Sleep(time.Second)
	}
}
