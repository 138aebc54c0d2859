package fiber3

import (
	"context"
	"net/http"
	"time"

	"github.com/gofiber/fiber/v3"
	"github.com/gofiber/fiber/v3/middleware/recover"
	"github.com/gofiber/fiber/v3/middleware/timeout"
)

func fetch(ctx context.Context, client *http.Client) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://stock/items", nil)
	_, err := client.Do(req)
	return err
}

func deadline(c fiber.Ctx) error {
	ctx, cancel := context.WithTimeout(c.Context(), 2*time.Second)
	defer cancel()
	c.SetContext(ctx)
	return c.Next()
}

func Starter() error {
	app := fiber.New() // want notimeout/server
	return app.Listen(":8080")
}

func Prefixes() error {
	app := fiber.New(fiber.Config{ReadTimeout: time.Second})
	app.Use(recover.New())
	app.Use("/api", deadline)
	app.Get("/health", func(c fiber.Ctx) error {
		return fetch(c.Context(), &http.Client{Timeout: 0}) // want notimeout/http
	})
	app.Get("/api/carried", func(c fiber.Ctx) error { return fetch(c.Context(), &http.Client{Timeout: 0}) })
	app.Group("/api").Get("/raw", func(c fiber.Ctx) error {
		return fetch(c.RequestCtx(), &http.Client{Timeout: 0}) // want cascade/dropped
	})
	app.Get("/route", deadline, func(c fiber.Ctx) error { return fetch(c.Context(), &http.Client{Timeout: 0}) })
	return app.Listen(":8080")
}

func slow(c fiber.Ctx) error {
	ctx, cancel := context.WithTimeout(c.Context(), 5*time.Second) // want cascade/exceeds
	defer cancel()
	return fetch(ctx, &http.Client{Timeout: 0})
}

func unlimited(c fiber.Ctx) error {
	return fetch(c.Context(), &http.Client{Timeout: 0}) // want notimeout/http
}

func Timeouts() error {
	app := fiber.New()
	app.Server().ReadTimeout = time.Second
	app.Get("/slow", timeout.New(slow, timeout.Config{Timeout: 2 * time.Second}))
	app.Get("/unlimited", timeout.New(unlimited))
	return app.Listen(":8080")
}

func Goroutines(r fiber.Router) {
	client := &http.Client{Timeout: time.Second}
	r.Post("/notify", func(c fiber.Ctx) error {
		go client.Get("http://mail/send") // want nobulkhead/request
		return c.SendStatus(http.StatusAccepted)
	})
}

func EmptyConfig() error {
	return fiber.New(fiber.Config{}).Listen(":8080") // want notimeout/server
}

func Authenticate(client *http.Client) fiber.Handler {
	return func(c fiber.Ctx) error {
		resp, err := client.Get("http://auth/verify")
		if err == nil && resp.StatusCode != http.StatusOK {
			return c.SendStatus(http.StatusUnauthorized)
		}
		return c.Next() // want failopen/handler
	}
}

func CheckAuth(c fiber.Ctx, client *http.Client) error {
	if _, err := client.Get("http://auth/verify"); err != nil {
		c.SendStatus(http.StatusUnauthorized)
		return nil
	}
	return nil
}

func RoutedElsewhere(c fiber.Ctx) error {
	go (&http.Client{Timeout: time.Second}).Get("http://mail/send") // want nobulkhead/request
	return c.SendStatus(http.StatusAccepted)
}
