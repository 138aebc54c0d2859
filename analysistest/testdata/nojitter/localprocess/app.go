// The operation runs only a subprocess.
package app

import (
	"os/exec"
	"time"
)

func Mount(dir string) (err error) {
	for range 5 {
		if err = exec.Command("mount", dir).Run(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
