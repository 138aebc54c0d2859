package google

import (
	"context"

	secrets "cloud.google.com/go/secretmanager/apiv1"
	"cloud.google.com/go/secretmanager/apiv1/secretmanagerpb"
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
