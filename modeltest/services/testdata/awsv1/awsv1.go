package awsv1

import (
	"math/rand"
	"time"

	"github.com/aws/aws-sdk-go/aws"
	"github.com/aws/aws-sdk-go/aws/credentials"
	"github.com/aws/aws-sdk-go/aws/session"
	"github.com/aws/aws-sdk-go/service/dynamodb"
	"github.com/aws/aws-sdk-go/service/sqs"
)

func local(url string) *session.Session {
	return session.Must(session.NewSession(&aws.Config{
		Region: aws.String("local"), Endpoint: aws.String(url), Credentials: credentials.NewStaticCredentials("id", "secret", ""),
		SleepDelay: func(time.Duration) {},
	}))
}

func Default(url string) error {
	_, err := sqs.New(local(url)).ListQueues(&sqs.ListQueuesInput{})
	return err
}

func Twice(url string) error {
	_, err := sqs.New(local(url), aws.NewConfig().WithMaxRetries(1)).ListQueues(&sqs.ListQueuesInput{})
	return err
}

func Once(url string) error {
	_, err := sqs.New(local(url), &aws.Config{MaxRetries: aws.Int(0)}).ListQueues(&sqs.ListQueuesInput{})
	return err
}

func DynamoDB(url string) error {
	_, err := dynamodb.New(local(url)).ListTables(&dynamodb.ListTablesInput{})
	return err
}

func AroundDefault(url string) (err error) {
	client := sqs.New(local(url))
	for range 3 {
		if _, err = client.ListQueues(&sqs.ListQueuesInput{}); err == nil {
			break
		}
		<-time.After(time.Duration(rand.Intn(100)) * time.Millisecond)
	}
	return err
}

func Each(client *sqs.SQS, bodies []string) {
	for _, body := range bodies {
		go client.SendMessage(&sqs.SendMessageInput{MessageBody: &body}) // want nobulkhead/element
	}
}
