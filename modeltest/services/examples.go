//go:build examples

package services

// The go command does not look in testdata, so this keeps what the examples need in go.mod.
import (
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/aws"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/awsv1"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/chi"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/cors"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/ctxhttp"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/echo4"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/echo5"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/fasthttp"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/fiber2"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/fiber3"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/gin"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/google"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/gorilla"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/gorm"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/grpc"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/grpcmiddleware1"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/grpcmiddleware2"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/heimdall"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/httprouter"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/kubernetes"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/mongo1"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/mongo2"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/otelhttp"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/pgx4"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/pgx5"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/promhttp"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/queues"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/redis8"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/redis9"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/reverseproxy"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/stripe"
	_ "github.com/resilvet/resilvet/modeltest/services/testdata/websocket"
)
