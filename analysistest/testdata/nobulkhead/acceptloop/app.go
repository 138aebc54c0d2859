// A goroutine for each accepted connection is what net/http starts too.
package app

import (
	"net"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func Serve(l net.Listener) error {
	for {
		conn, err := l.Accept()
		if err != nil {
			return err
		}
		go greet(conn)
	}
}

func greet(conn net.Conn) {
	defer conn.Close()
	web.Get("https://api.example/banner")
}
