package queues

import (
	"context"
	"time"

	"github.com/IBM/sarama"
	"github.com/nats-io/nats.go"
	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/segmentio/kafka-go"
)

func Kafka(ctx context.Context, w *kafka.Writer, all []kafka.Message) {
	for _, message := range all {
		go w.WriteMessages(ctx, message) // want nobulkhead/element
	}
}

func Consume(ctx context.Context, r *kafka.Reader, handle func(kafka.Message)) {
	for ctx.Err() == nil {
		message, err := r.ReadMessage(ctx)
		if err != nil {
			continue
		}
		handle(message)
	}
}

func Sarama(p sarama.SyncProducer, all []*sarama.ProducerMessage) {
	for _, message := range all {
		go p.SendMessage(message) // want nobulkhead/element
	}
}

func NATS(conn *nats.Conn, all [][]byte) {
	for _, message := range all {
		go conn.Publish("orders", message)
		go conn.Request("orders", message, time.Second) // want nobulkhead/element
	}
}

func AMQP(url string) *amqp.Connection {
	for { // want unboundedretry/forever
		if conn, err := amqp.Dial(url); err == nil {
			return conn
		}
		time.Sleep(time.Second) // want nojitter/fixed
	}
}

func ConsumeWithPause(ctx context.Context, r *kafka.Reader, handle func(kafka.Message)) {
	for {
		message, err := r.FetchMessage(ctx)
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		handle(message)
		r.CommitMessages(ctx, message)
	}
}
