// A route that is open to all may look at a token, where the others stop at the same error.
package app

import (
	"context"
	"log"
	"net/http"
	"time"

	"google.golang.org/grpc"
)

var web = &http.Client{Timeout: time.Second}

func authenticate(ctx context.Context) (string, error) {
	response, err := web.Get("https://accounts.example/introspect")
	if err != nil {
		return "", err
	}
	return response.Header.Get("User"), nil
}

func RequireAuth(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	if info.FullMethod == "/shop.Shop/Browse" {
		if user, err := authenticate(ctx); err == nil {
			log.Print(user)
		}
		return handler(ctx, request)
	}
	if _, err := authenticate(ctx); err != nil {
		return nil, err
	}
	return handler(ctx, request)
}
