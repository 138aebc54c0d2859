package gin

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

func fetch(ctx context.Context, client *http.Client) {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://stock/items", nil)
	client.Do(req)
}

func deadline(d time.Duration) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), d)
		defer cancel()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	}
}

func Starter() error {
	r := gin.Default()
	r.GET("/", func(c *gin.Context) {
		fetch(c.Request.Context(), &http.Client{Timeout: 0}) // want notimeout/http
	})
	return r.Run(":8080") // want notimeout/server
}

func UnixSocket() error { return gin.New().RunUnix("/run/app.sock") }

func Order() error {
	r := gin.New()
	r.GET("/before", func(c *gin.Context) {
		fetch(c.Request.Context(), &http.Client{Timeout: 0}) // want notimeout/http
	})
	r.Use(gin.Logger(), deadline(2*time.Second))
	api := r.Group("/api")
	api.GET("/carried", func(c *gin.Context) { fetch(c.Request.Context(), &http.Client{Timeout: 0}) })
	api.GET("/longer", func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), 5*time.Second) // want cascade/exceeds
		defer cancel()
		fetch(ctx, &http.Client{Timeout: 0})
	})
	api.GET("/itself", func(c *gin.Context) {
		req, _ := http.NewRequestWithContext(c, http.MethodGet, "http://stock/items", nil)
		http.DefaultClient.Do(req) // want cascade/dropped
	})
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func Fallback() error {
	r := gin.New()
	r.ContextWithFallback = true
	r.GET("/", deadline(time.Second), func(c *gin.Context) { fetch(c, &http.Client{Timeout: 0}) })
	return (&http.Server{Handler: r.Handler(), ReadTimeout: time.Second}).ListenAndServe()
}

func WithoutNext() error {
	r := gin.New()
	r.Use(func(c *gin.Context) { c.Header("Server", "shop") })
	routes(r)
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func routes(r gin.IRouter) {
	r.POST("/orders", func(c *gin.Context) {
		fetch(c.Request.Context(), &http.Client{Timeout: 0}) // want notimeout/http
	})
}

func UnknownMiddleware(m gin.HandlerFunc) error {
	r := gin.New()
	r.Use(m)
	r.GET("/", func(c *gin.Context) { fetch(c.Request.Context(), &http.Client{Timeout: 0}) })
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func UnknownEngine(r *gin.Engine) error {
	r.GET("/", func(c *gin.Context) { fetch(c.Request.Context(), &http.Client{Timeout: 0}) })
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func Goroutines(r *gin.RouterGroup) {
	client := &http.Client{Timeout: time.Second}
	r.POST("/notify", func(c *gin.Context) {
		go client.Get("http://mail/send") // want nobulkhead/request
		c.Status(http.StatusAccepted)
	})
}

func DeadlineOfItsOwn() error {
	r := gin.New()
	r.Use(func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), time.Second)
		defer cancel()
		fetch(ctx, http.DefaultClient)
		c.Next()
	})
	r.GET("/", func(c *gin.Context) { fetch(c, &http.Client{Timeout: time.Minute}) })
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func DeadlineNotPassedOn() error {
	r := gin.New()
	r.Use(func(c *gin.Context) {
		_, cancel := context.WithTimeout(c.Request.Context(), time.Second)
		defer cancel()
		c.Next()
	})
	r.GET("/", func(c *gin.Context) {
		http.Get("http://stock/items") // want cascade/dropped
	})
	return (&http.Server{Handler: r, ReadTimeout: time.Second}).ListenAndServe()
}

func Authenticate(client *http.Client) gin.HandlerFunc {
	return func(c *gin.Context) {
		resp, err := client.Get("http://auth/verify")
		if err == nil && resp.StatusCode != http.StatusOK {
			c.AbortWithStatus(http.StatusUnauthorized)
			return
		}
		c.Next() // want failopen/handler
	}
}

func AuthenticateOrRefuse(client *http.Client) gin.HandlerFunc {
	return func(c *gin.Context) {
		if resp, err := client.Get("http://auth/verify"); err != nil || resp.StatusCode != http.StatusOK {
			c.AbortWithStatus(http.StatusUnauthorized)
			return
		}
		c.Next()
	}
}

func RoutedElsewhere(c *gin.Context) {
	go (&http.Client{Timeout: time.Second}).Get("http://mail/" + c.Param("id")) // want nobulkhead/request
}

func Streams(c *gin.Context) {
	parts := make(chan string)
	go func() {
		defer close(parts)
		(&http.Client{Timeout: time.Second}).Get("http://stock/items")
	}()
	c.Stream(func(io.Writer) bool {
		_, more := <-parts
		return more
	})
}
