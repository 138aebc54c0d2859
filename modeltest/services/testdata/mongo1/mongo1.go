package mongo1

import (
	"context"
	"errors"

	"go.mongodb.org/mongo-driver/bson"
	"go.mongodb.org/mongo-driver/bson/primitive"
	"go.mongodb.org/mongo-driver/mongo"
)

type Item struct{ Price int }

func Missing(ctx context.Context, items *mongo.Collection) (item Item, err error) {
	if err = items.FindOne(ctx, bson.M{}).Decode(&item); errors.Is(err, mongo.ErrNoDocuments) {
		return Item{}, nil
	}
	return item, err
}

func Spins(ctx context.Context, items *mongo.Collection) (item Item, err error) {
	for range 5 { // want unboundedretry/nowait
		if err = items.FindOne(ctx, bson.M{}).Decode(&item); err == nil {
			break
		}
	}
	return item, err
}

func Pooled(ctx context.Context, items *mongo.Collection, all []Item) {
	for _, item := range all {
		go items.InsertOne(ctx, item)
	}
}

func Hidden(ctx context.Context, items *mongo.Collection) (item Item, err error) {
	if err = items.FindOne(ctx, bson.M{}).Decode(&item); err != nil {
		return Item{}, nil // want silentfallback/silent
	}
	return item, nil
}

func Aborts(ctx context.Context, session mongo.Session) error { return session.AbortTransaction(ctx) }

func Decrypts(ctx context.Context, keys *mongo.ClientEncryption, secret primitive.Binary) {
	keys.Decrypt(ctx, secret)
}

func Lazy(ctx context.Context, client *mongo.Client) {
	mongo.Connect(ctx)
	client.Connect(ctx)
}
