// Each way to dial TCP with no limit.
package app

import (
	"crypto/tls"
	"net"

	"golang.org/x/crypto/ssh"
)

func Plain(addr string) (net.Conn, error) { return net.Dial("tcp4", addr) } // want `notimeout/dial`

func Secure(addr string) (net.Conn, error) { return tls.Dial("tcp", addr, nil) } // want `notimeout/dial`

func Shell(addr string) (*ssh.Client, error) {
	return ssh.Dial("tcp", addr, &ssh.ClientConfig{User: "deploy"}) // want `notimeout/dial`
}
