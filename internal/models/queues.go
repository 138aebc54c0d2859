package models

import (
	"github.com/resilvet/resilvet/internal/engine"
	"github.com/resilvet/resilvet/internal/ir"
	"github.com/resilvet/resilvet/internal/trace"
)

const kafkaCommitInterval = "·commitInterval"

// A read that waits for the next message is no remote call: these clients reconnect and
// pause inside it, so a loop that reads on after an error does not spin.
func init() {
	send, connect, consume := remoteCall(trace.Queue), remoteCall(trace.Dial), (*call).Unseen
	All.Add(engine.Library{
		Paths: []string{"github.com/segmentio/kafka-go/..."},
		Values: table{"NewReader": func(c *call) *val {
			reader := c.New(own(c, "Reader"))
			c.Set(reader, kafkaCommitInterval, setting(c, c.Arg(0), own(c, "ReaderConfig"), "CommitInterval", ir.Duration))
			return reader
		}},
		Acts: table{
			"Dial DialContext DialLeader DialPartition" + methodsOf("Dialer", "Dial DialContext DialLeader DialPartition"): connect,
			// With these settings the work is only queued.
			"Writer.WriteMessages":  unlessSet(func(c *call) *val { return c.Get(c.Arg(0), field(own(c, "Writer"), "Async"), ir.Bool) }, send),
			"Reader.CommitMessages": unlessSet(func(c *call) *val { return c.Get(c.Arg(0), kafkaCommitInterval, ir.Duration) }, send),
			methodsOf("Conn", "WriteMessages CreateTopics DeleteTopics ReadPartitions Controller"): send,
			"Reader.ReadMessage Reader.FetchMessage ConsumerGroup.Next":                            consume,
		},
	})
	All.Add(engine.Library{
		Paths: []string{"github.com/IBM/sarama", "github.com/Shopify/sarama"},
		Acts: table{
			"NewClient NewSyncProducer NewAsyncProducer NewConsumer NewConsumerGroup NewClusterAdmin": connect,
			"SyncProducer.SendMessage SyncProducer.SendMessages Client.RefreshMetadata Client.GetOffset" +
				methodsOf("SyncProducerContext", "SendMessageContext SendMessagesContext") +
				methodsOf("ClusterAdmin", "CreateTopic DeleteTopic ListTopics DescribeTopics"): send,
			"ConsumerGroup.Consume": consume,
		},
	})
	// A core NATS Publish only fills a buffer.
	All.Add(engine.Library{
		Paths: []string{"github.com/nats-io/nats.go"},
		Acts: table{
			"Connect Options.Connect": connect,
			methodsOf("Conn", "Request RequestMsg RequestWithContext RequestMsgWithContext Flush FlushTimeout FlushWithContext") +
				methodsOf("JetStream", "Publish PublishMsg") + methodsOf("KeyValue", "Get Put Create Update Delete"): send,
			methodsOf("Subscription", "NextMsg NextMsgWithContext Fetch"): consume,
		},
	})
	// A stream is a store of messages here, and not a call that stays open.
	All.Add(engine.Library{Paths: []string{"github.com/nats-io/nats.go/jetstream"}, Rest: contextMethodsBy(func(c *call) engine.Ending {
		return sendPlain(c, trace.Queue, ir.Mentions(c.Call.Method, "watch"))
	})})
	All.Add(engine.Library{
		Paths: []string{"github.com/rabbitmq/amqp091-go", "github.com/streadway/amqp"},
		Acts: table{
			"Dial DialTLS DialConfig DialTLS_ExternalAuth": connect,
			"Connection.Channel" + methodsOf("Channel", `Publish PublishWithContext PublishWithDeferredConfirm PublishWithDeferredConfirmWithContext
				Get QueueDeclare QueueDeclarePassive QueueBind QueueDelete ExchangeDeclare`): send,
			"Channel.Consume Channel.ConsumeWithContext": func(c *call) *val { return results(c, sendPlain(c, trace.Queue, true)) },
		},
	})
}
