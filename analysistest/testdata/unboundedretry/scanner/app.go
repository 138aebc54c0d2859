// A read loop is no retry.
package app

import (
	"bufio"
	"io"
	"log"

	"cases/stub/backend"
)

func Check(input io.Reader) {
	for lines := bufio.NewScanner(input); lines.Scan(); {
		if backend.Ping(lines.Text()) != nil {
			continue
		}
		log.Print("up")
	}
}
