package echo5

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v5"
	"github.com/labstack/echo/v5/middleware"
)

func fetch(ctx context.Context, client *http.Client) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://stock/items", nil)
	_, err := client.Do(req)
	return err
}

func deadline(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), 2*time.Second)
		defer cancel()
		c.SetRequest(c.Request().WithContext(ctx))
		return next(c)
	}
}

func Starter() error {
	e := echo.New()
	e.Use(middleware.Recover())
	e.GET("/bare", func(c *echo.Context) error {
		return fetch(c.Request().Context(), &http.Client{Timeout: 0}) // want notimeout/http
	})
	e.GET("/route", func(c *echo.Context) error { return fetch(c.Request().Context(), &http.Client{Timeout: 0}) }, deadline)
	e.Group("/api", deadline).GET("/group", func(c *echo.Context) error {
		return fetch(context.Background(), &http.Client{Timeout: 0}) // want cascade/dropped
	})
	return e.Start(":8080")
}

func UsedLater() error {
	e := echo.New()
	e.Group("/api").GET("/longer", func(c *echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), 5*time.Second) // want cascade/exceeds
		defer cancel()
		return fetch(ctx, &http.Client{Timeout: 0})
	})
	e.Use(middleware.ContextTimeout(2 * time.Second))
	return (&http.Server{Handler: e, ReadTimeout: time.Second}).ListenAndServe()
}

func Skipped(skip middleware.Skipper) error {
	e := echo.New()
	e.Use(middleware.ContextTimeoutWithConfig(middleware.ContextTimeoutConfig{Timeout: time.Second, Skipper: skip}))
	e.GET("/", func(c *echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), 5*time.Second)
		defer cancel()
		fetch(ctx, &http.Client{Timeout: 0})
		return fetch(c.Request().Context(), &http.Client{Timeout: 0})
	})
	return (&http.Server{Handler: e, ReadTimeout: time.Second}).ListenAndServe()
}

func Wrapped() error {
	e := echo.New()
	e.Use(echo.WrapMiddleware(func(next http.Handler) http.Handler { return http.TimeoutHandler(next, time.Second, "") }))
	e.GET("/", func(c *echo.Context) error { return fetch(c.Request().Context(), &http.Client{Timeout: 0}) })
	e.GET("/dropped", func(c *echo.Context) error {
		return fetch(context.TODO(), &http.Client{Timeout: 0}) // want cascade/dropped
	})
	return (&http.Server{Handler: e, ReadTimeout: time.Second}).ListenAndServe()
}

func Authorize(client *http.Client) echo.HandlerFunc {
	return func(c *echo.Context) error {
		if _, err := client.Get("http://auth/verify"); err != nil {
			return c.NoContent(http.StatusUnauthorized)
		}
		return nil
	}
}

func Goroutines(g *echo.Group) {
	client := &http.Client{Timeout: time.Second}
	g.POST("/notify", func(c *echo.Context) error {
		go client.Get("http://mail/send") // want nobulkhead/request
		return c.NoContent(http.StatusAccepted)
	})
}

func Authenticate(client *http.Client, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		resp, err := client.Get("http://auth/verify")
		if err == nil && resp.StatusCode != http.StatusOK {
			return c.NoContent(http.StatusUnauthorized)
		}
		return next(c) // want failopen/handler
	}
}

func CheckAuth(c *echo.Context, client *http.Client) error {
	if _, err := client.Get("http://auth/verify"); err != nil {
		c.NoContent(http.StatusUnauthorized)
		return nil
	}
	return nil
}

func RoutedElsewhere(c *echo.Context) error {
	go (&http.Client{Timeout: time.Second}).Get("http://mail/send") // want nobulkhead/request
	return c.NoContent(http.StatusAccepted)
}
