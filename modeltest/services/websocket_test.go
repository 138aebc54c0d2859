package services

import (
	"testing"

	"github.com/gorilla/websocket"
)

func TestWebSocket(t *testing.T) {
	compareTimeout(t, check(t, "websocket"), "Default", websocket.DefaultDialer.HandshakeTimeout)
}
