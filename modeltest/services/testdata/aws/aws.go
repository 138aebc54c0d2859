package aws

import (
	"context"
	"math/rand"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/sqs"
)

func local(url string) aws.Config {
	return aws.Config{Region: "local", BaseEndpoint: aws.String(url), Credentials: credentials.NewStaticCredentialsProvider("id", "secret", "")}
}

func list(client *sqs.Client, options ...func(*sqs.Options)) error {
	_, err := client.ListQueues(context.Background(), &sqs.ListQueuesInput{}, options...)
	return err
}

func Default(url string) error { return list(sqs.NewFromConfig(local(url))) }

func Twice(url string) error {
	cfg := local(url)
	cfg.RetryMaxAttempts = 2
	return list(sqs.NewFromConfig(cfg))
}

func Nop(url string) error {
	return list(sqs.NewFromConfig(local(url), func(o *sqs.Options) { o.Retryer = aws.NopRetryer{} }))
}

func Standard(url string) error {
	cfg := local(url)
	cfg.Retryer = func() aws.Retryer {
		return retry.NewStandard(func(o *retry.StandardOptions) { o.MaxAttempts, o.MaxBackoff = 4, time.Millisecond })
	}
	return list(sqs.NewFromConfig(cfg))
}

func PerCall(url string) error {
	return list(sqs.NewFromConfig(local(url)), func(o *sqs.Options) { o.RetryMaxAttempts = 1 })
}

func AroundDefault(ctx context.Context) (err error) {
	cfg, _ := config.LoadDefaultConfig(ctx, config.WithRegion("local"))
	client := sqs.NewFromConfig(cfg)
	for range 3 {
		if _, err = client.SendMessage(ctx, &sqs.SendMessageInput{MessageBody: aws.String("order")}); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}

func Pages(ctx context.Context, client *sqs.Client) error {
	for pages := sqs.NewListQueuesPaginator(client, nil); pages.HasMorePages(); {
		if _, err := pages.NextPage(ctx); err != nil {
			return err
		}
	}
	return nil
}

func Each(ctx context.Context, client *sqs.Client, bodies []string) {
	for _, body := range bodies {
		go client.SendMessage(ctx, &sqs.SendMessageInput{MessageBody: &body}) // want nobulkhead/element
	}
}
