// Ledger serves gRPC, and asks a bank to hold the money.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/resilvet/resilvet/examples/services/ledgerpb"
)

var (
	listen = flag.String("listen", "127.0.0.1:8082", "address to serve on")
	bank   = flag.String("bank", "http://127.0.0.1:8083", "URL of the bank")
)

type ledger struct {
	ledgerpb.UnimplementedLedgerServer
	client *http.Client
}

func main() {
	flag.Parse()
	server := grpc.NewServer()
	ledgerpb.RegisterLedgerServer(server, &ledger{client: &http.Client{Timeout: time.Second}})

	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	log.Fatal(server.Serve(listener))
}

func (l *ledger) Reserve(ctx context.Context, order *wrapperspb.StringValue) (*emptypb.Empty, error) {
	err := l.hold(ctx, order.GetValue())
	for retries := 0; err != nil && retries < 2; retries++ {
		time.Sleep(rand.N(20 * time.Millisecond))
		err = l.hold(ctx, order.GetValue())
	}
	if err != nil {
		return nil, status.Error(codes.Unavailable, err.Error())
	}
	return &emptypb.Empty{}, nil
}

func (l *ledger) hold(ctx context.Context, order string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, *bank+"/v1/holds", nil)
	if err != nil {
		return err
	}
	request.Header.Set("Idempotency-Key", order)
	response, err := l.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= 500 {
		return fmt.Errorf("the bank answered %s", response.Status)
	}
	return nil
}
