// The SSH handshake has no bound.
package app

import (
	"time"

	"golang.org/x/crypto/ssh"
)

func Open() (*ssh.Client, error) {
	return ssh.Dial("tcp", "host:22", &ssh.ClientConfig{Timeout: time.Second}) // want `notimeout/read`
}
