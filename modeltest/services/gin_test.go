package services

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
)

func TestGin(t *testing.T) { check(t, "gin") }

// The model takes a *gin.Context for a context with no deadline, unless the engine has ContextWithFallback.
func TestGinContextHasADeadlineOnlyWithFallback(t *testing.T) {
	gin.SetMode(gin.TestMode)
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	for _, fallback := range []bool{false, true} {
		r, has := gin.New(), !fallback
		r.ContextWithFallback = fallback
		r.GET("/", func(c *gin.Context) { _, has = c.Deadline() })
		r.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
		if has != fallback {
			t.Errorf("ContextWithFallback is %t, and the context has a deadline: %t", fallback, has)
		}
	}
}
