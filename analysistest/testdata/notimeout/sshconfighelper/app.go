// A helper builds the SSH configuration with no timeout.
package app

import "golang.org/x/crypto/ssh"

func config(user string) *ssh.ClientConfig {
	return &ssh.ClientConfig{User: user}
}

func Open(addr string) (*ssh.Client, error) { return ssh.Dial("tcp", addr, config("deploy")) } // want `notimeout/dial`
