// A loop that waits after a clean end too is a reconnect loop if it says that it was disconnected.
package app

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"time"
)

var web = &http.Client{Timeout: time.Second}

func session(ctx context.Context) error {
	conn, err := net.DialTimeout("tcp", "hub.example:7000", time.Second)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = io.Copy(io.Discard, conn)
	return err
}

func Keep(ctx context.Context) {
	for {
		log.Println("disconnected:", session(ctx))
		select {
		case <-ctx.Done():
			return
		case <-time.After(5 * time.Second): // want `nojitter/fixed`
		}
	}
}
