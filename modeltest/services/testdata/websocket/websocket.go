package websocket

import (
	"context"
	"net/http"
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

func Upgraded(upgrader *websocket.Upgrader) error {
	server := &http.Server{ReadTimeout: time.Second, WriteTimeout: time.Second}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := upgrader.Upgrade(w, r, nil); err == nil {
			(&http.Client{Timeout: time.Minute}).Get("http://stock/items")
		}
	})
	return server.ListenAndServe()
}
