// Each way to bound a dial.
package app

import (
	"context"
	"crypto/tls"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

func Open(addr string) {
	net.DialTimeout("tcp", addr, 3*time.Second)
	(&net.Dialer{Deadline: time.Now().Add(3 * time.Second)}).Dial("tcp", addr)
	(&tls.Dialer{NetDialer: &net.Dialer{Timeout: 3 * time.Second}}).Dial("tcp", addr)
	ssh.Dial("tcp", addr, &ssh.ClientConfig{Timeout: 3 * time.Second})
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	new(net.Dialer).DialContext(ctx, "tcp", addr)
}
