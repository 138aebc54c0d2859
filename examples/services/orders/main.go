// Orders reserves the money for an order in the ledger, over gRPC.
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
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/resilvet/resilvet/examples/services/ledgerpb"
)

var (
	listen = flag.String("listen", "127.0.0.1:8081", "address to serve on")
	target = flag.String("ledger", "127.0.0.1:8082", "address of the ledger")
)

// ledgerTimeout looks sound here, but checkout waits only 2s for this service.
const ledgerTimeout = 2500 * time.Millisecond

func main() {
	flag.Parse()
	conn, err := grpc.NewClient(*target, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithDisableServiceConfig())
	if err != nil {
		log.Fatal(err)
	}
	ledger := ledgerpb.NewLedgerClient(conn)
	mux := http.NewServeMux()
	mux.HandleFunc("PUT /orders/{id}", func(w http.ResponseWriter, r *http.Request) {
		if err := reserve(r.Context(), ledger, r.PathValue("id")); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
		}
	})

	listener, err := net.Listen("tcp", *listen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(listener.Addr())
	log.Fatal((&http.Server{Handler: mux, ReadHeaderTimeout: time.Second}).Serve(listener))
}

func reserve(ctx context.Context, ledger ledgerpb.LedgerClient, order string) error {
	for attempt := 1; ; attempt++ {
		limited, cancel := context.WithTimeout(ctx, ledgerTimeout)
		_, err := ledger.Reserve(limited, wrapperspb.String(order))
		cancel()
		if err == nil || attempt == 3 {
			return err
		}
		time.Sleep(rand.N(20 * time.Millisecond))
	}
}
