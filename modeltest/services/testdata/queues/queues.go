package queues

import (
	"context"
	"time"

	"github.com/IBM/sarama"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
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

func KafkaAsync(ctx context.Context, all []kafka.Message) {
	w := &kafka.Writer{Addr: kafka.TCP("kafka:9092"), Async: true}
	for _, message := range all {
		go w.WriteMessages(ctx, message)
	}
}

func Commits(ctx context.Context, message kafka.Message) error {
	return kafka.NewReader(kafka.ReaderConfig{GroupID: "shop"}).CommitMessages(ctx, message)
}

func CommitsLater(ctx context.Context, message kafka.Message) error {
	return kafka.NewReader(kafka.ReaderConfig{GroupID: "shop", CommitInterval: time.Second}).CommitMessages(ctx, message)
}

func SaramaWithContext(ctx context.Context, p sarama.SyncProducerContext, all []*sarama.ProducerMessage) {
	p.SendMessageContext(ctx, all[0])
	p.SendMessagesContext(ctx, all)
}

func JetStream(ctx context.Context, old nats.JetStreamContext, js jetstream.JetStream) {
	old.Publish("orders", nil)
	old.PublishAsync("orders", nil)
	js.Publish(ctx, "orders", nil)
	js.PublishAsync("orders", nil)
	js.CreateStream(ctx, jetstream.StreamConfig{Name: "orders"})
}
