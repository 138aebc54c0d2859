package services

import (
	"errors"
	"net/http"
	"testing"

	echo4 "github.com/labstack/echo/v4"
	echo5 "github.com/labstack/echo/v5"
)

func TestEcho4(t *testing.T) { compareStarter(t, "echo4", echo4.New().Server) }

func TestEcho5(t *testing.T) {
	var server *http.Server
	seen := errors.New("seen")
	config := echo5.StartConfig{Listener: listen(t), HideBanner: true, HidePort: true, BeforeServeFunc: func(s *http.Server) error {
		server = s
		return seen
	}}
	if err := config.Start(t.Context(), echo5.New()); !errors.Is(err, seen) {
		t.Fatal(err)
	}
	compareStarter(t, "echo5", server)
}
