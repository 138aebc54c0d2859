// Package ledgerpb is the ledger's gRPC interface.
package ledgerpb

//go:generate protoc --go-grpc_out=paths=source_relative:. ledger.proto
