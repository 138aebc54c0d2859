// The goroutine serves a connection for as long as it is open.
package app

import (
	"cases/stub/backend"
	"net/http"
)

type Socket interface{ ReadMessage() (string, error) }

type Hub struct{ Upgrade func(*http.Request) Socket }

func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	socket := h.Upgrade(r)
	go func() {
		for {
			message, err := socket.ReadMessage()
			if err != nil {
				return
			}
			backend.Ping(message)
		}
	}()
}
