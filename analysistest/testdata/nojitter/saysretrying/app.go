// A loop that goes round only on some errors is a retry if it says so.
package app

import (
	"log"
	"time"
)

type Runner interface{ Run(command string) error }

type Transient struct{ error }

func run(runner Runner) error { return runner.Run("uptime") }

func Uptime(runner Runner) error {
	var err error
	for range 3 {
		err = run(runner)
		if _, transient := err.(*Transient); !transient {
			return err
		}
		log.Println("retrying after", err)
		time.Sleep(time.Second) // want `nojitter/fixed`
	}
	return err
}
