package google

import (
	"context"
	"net/http"
	"time"

	"cloud.google.com/go/auth"
	"cloud.google.com/go/pubsub/v2"
	secrets "cloud.google.com/go/secretmanager/apiv1"
	"cloud.google.com/go/secretmanager/apiv1/secretmanagerpb"
	"google.golang.org/api/option"
	"google.golang.org/api/tasks/v1"
)

func Generated(ctx context.Context, service *tasks.Service, ids []string) {
	for _, id := range ids {
		go service.Tasklists.Get(id).Context(ctx).Do() // want nobulkhead/element
	}
}

func Cloud(client *secrets.Client, names []string) {
	for _, name := range names {
		go client.GetSecret(context.Background(), &secretmanagerpb.GetSecretRequest{Name: name}) // want nobulkhead/element
	}
}

func Items(service *tasks.Service, ids []string) {
	for _, id := range ids {
		if _, err := service.Tasklists.Get(id).Do(); err == nil {
			return
		}
	}
}

func NoContext(ctx context.Context) {
	service, _ := tasks.NewService(ctx, option.WithAPIKey("key")) // want notimeout/http
	service.Tasklists.List().MaxResults(10).Do()
}

func Deadline(ctx context.Context) {
	service, _ := tasks.NewService(ctx)
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	service.Tasklists.List().Context(ctx).MaxResults(10).Do()
}

func OwnClient(ctx context.Context) {
	service, _ := tasks.NewService(ctx, option.WithHTTPClient(&http.Client{Timeout: time.Second}))
	service.Tasklists.List().Do()
}

func Publishes(ctx context.Context, publisher *pubsub.Publisher, all []*pubsub.Message) {
	for _, message := range all {
		go publisher.Publish(ctx, message).Get(ctx)
	}
}

func Project(ctx context.Context, credentials *auth.Credentials) (string, error) {
	return credentials.ProjectID(ctx)
}

func Lazy(ctx context.Context) {
	secrets.NewClient(ctx)
	pubsub.NewClient(ctx, "shop")
}
