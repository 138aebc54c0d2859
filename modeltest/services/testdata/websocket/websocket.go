package websocket

import (
	"context"
	"time"

	"github.com/gorilla/websocket"
)

func Default(url string) { websocket.DefaultDialer.Dial(url, nil) }

func Literal(url string) {
	dialer := websocket.Dialer{} // want notimeout/dial
	dialer.Dial(url, nil)
}

func Deadline(url string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	(&websocket.Dialer{}).DialContext(ctx, url, nil)
}

func Reconnect(ctx context.Context, url string) {
	for ctx.Err() == nil { // want unboundedretry/nowait
		conn, _, err := websocket.DefaultDialer.DialContext(ctx, url, nil)
		if err != nil {
			continue
		}
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
	}
}
