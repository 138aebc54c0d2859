package services

import (
	"net/http"
	"testing"

	fiber2 "github.com/gofiber/fiber/v2"
	fiber3 "github.com/gofiber/fiber/v3"
)

func TestFiber2(t *testing.T) {
	compareStarter(t, "fiber2", &http.Server{ReadTimeout: fiber2.New().Server().ReadTimeout})
}

func TestFiber3(t *testing.T) {
	compareStarter(t, "fiber3", &http.Server{ReadTimeout: fiber3.New().Server().ReadTimeout})
}
