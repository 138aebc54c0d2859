package resiliencegrpc_test

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/descriptorpb"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/resilvet/resilvet/resilience"
	"github.com/resilvet/resilvet/resilience/resiliencegrpc"
	"github.com/resilvet/resilvet/resilience/runtimecheck"
)

// A service answers every call, of any method, with what handle returns.
type service struct {
	health.UnimplementedHealthServer
	handle func(context.Context) error
	calls  atomic.Int32
}

func (s *service) Check(ctx context.Context, _ *health.HealthCheckRequest) (*health.HealthCheckResponse, error) {
	s.calls.Add(1)
	return &health.HealthCheckResponse{}, s.handle(ctx)
}

func (s *service) Watch(_ *health.HealthCheckRequest, stream health.Health_WatchServer) error {
	if err := stream.Send(&health.HealthCheckResponse{}); err != nil {
		return err
	}
	return s.handle(stream.Context())
}

func answering(code codes.Code) *service {
	return &service{handle: func(context.Context) error { return status.Error(code, "as scripted") }}
}

func hanging() *service {
	return &service{handle: func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	}}
}

func connect(t *testing.T, s *service, serverOptions []grpc.ServerOption, options ...grpc.DialOption) health.HealthClient {
	listener := bufconn.Listen(1 << 16)
	server := grpc.NewServer(serverOptions...)
	health.RegisterHealthServer(server, s)
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	conn, err := grpc.NewClient("passthrough:///memory", append(options,
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }))...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return health.NewHealthClient(conn)
}

func check(ctx context.Context, client health.HealthClient) error {
	_, err := client.Check(ctx, &health.HealthCheckRequest{})
	return err
}

func bubble(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func twoRetries() *resilience.Policy {
	return resilience.MustNew(resilience.Config{
		Name: "health", Timeout: time.Second,
		Retry: resilience.Retry{Attempts: 3, Wait: 100 * time.Millisecond, Backoff: resilience.Fixed, Jitter: resilience.NoJitter},
	})
}

func TestUnaryClientRetries(t *testing.T) {
	pushingBack := func(ms string) *service {
		return &service{handle: func(ctx context.Context) error {
			grpc.SetTrailer(ctx, metadata.Pairs("grpc-retry-pushback-ms", ms))
			return status.Error(codes.Unavailable, "")
		}}
	}
	retryInfo, _ := status.New(codes.ResourceExhausted, "").WithDetails(&errdetails.RetryInfo{RetryDelay: durationpb.New(time.Second)})
	listed := []string{health.Health_Check_FullMethodName}
	for _, tc := range []struct {
		name       string
		service    *service
		idempotent []string
		key        string
		code       codes.Code
		calls      int32
		took       time.Duration
	}{
		{"success", answering(codes.OK), listed, "", codes.OK, 1, 0},
		{"listed method", answering(codes.Unavailable), listed, "", codes.Unavailable, 3, 200 * time.Millisecond},
		{"keyed call", answering(codes.Unavailable), nil, "k", codes.Unavailable, 3, 200 * time.Millisecond},
		{"not idempotent", answering(codes.Unavailable), nil, "", codes.Unavailable, 1, 0},
		{"permanent", answering(codes.PermissionDenied), listed, "", codes.PermissionDenied, 1, 0},
		{"pushback", pushingBack("2000"), listed, "", codes.Unavailable, 3, 4200 * time.Millisecond},
		{"negative pushback", pushingBack("-1"), listed, "", codes.Unavailable, 1, 0},
		{"retry info", &service{handle: func(context.Context) error { return retryInfo.Err() }}, listed, "", codes.ResourceExhausted, 3, 2200 * time.Millisecond},
		{"hang", hanging(), listed, "", codes.DeadlineExceeded, 3, 3200 * time.Millisecond},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			client := connect(t, tc.service, nil, grpc.WithUnaryInterceptor(resiliencegrpc.UnaryClient(twoRetries(), tc.idempotent...)))
			start := time.Now()
			err := check(metadata.AppendToOutgoingContext(t.Context(), resiliencegrpc.KeyMetadata, tc.key), client)
			if status.Code(err) != tc.code || tc.service.calls.Load() != tc.calls || time.Since(start) != tc.took {
				t.Errorf("got %v after %d calls in %v, want %v after %d in %v", err, tc.service.calls.Load(), time.Since(start), tc.code, tc.calls, tc.took)
			}
		})
	}
}

func init() {
	message := new(".grpc.health.v1.HealthCheckRequest")
	file, err := protodesc.NewFile(&descriptorpb.FileDescriptorProto{
		Name: new("shop.proto"), Package: new("shop"), Dependency: []string{"grpc/health/v1/health.proto"},
		Service: []*descriptorpb.ServiceDescriptorProto{{Name: new("Shop"), Method: []*descriptorpb.MethodDescriptorProto{
			{Name: new("Buy"), InputType: message, OutputType: message},
			{Name: new("Get"), InputType: message, OutputType: message, Options: &descriptorpb.MethodOptions{
				IdempotencyLevel: descriptorpb.MethodOptions_NO_SIDE_EFFECTS.Enum(),
			}},
		}}},
	}, protoregistry.GlobalFiles)
	if err == nil {
		err = protoregistry.GlobalFiles.RegisterFile(file)
	}
	if err != nil {
		panic(err)
	}
}

func TestIdempotencyLevelAllowsRetries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for method, want := range map[string]int{"/shop.Shop/Get": 3, "/shop.Shop/Buy": 1, "/no.Such/Method": 1} {
			calls := 0
			resiliencegrpc.UnaryClient(twoRetries())(t.Context(), method, nil, nil, nil,
				func(context.Context, string, any, any, *grpc.ClientConn, ...grpc.CallOption) error {
					calls++
					return status.Error(codes.Unavailable, "")
				})
			if calls != want {
				t.Errorf("%s was called %d times, want %d", method, calls, want)
			}
		}
	})
}

func TestCancellationBetweenAttemptsIsCanceled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := connect(t, answering(codes.Unavailable), nil, grpc.WithUnaryInterceptor(resiliencegrpc.UnaryClient(twoRetries(), health.Health_Check_FullMethodName)))
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(50*time.Millisecond, cancel)
		if err := check(ctx, client); status.Code(err) != codes.Canceled {
			t.Errorf("got %v", err)
		}
	})
}

func TestOpenBreakerIsUnavailable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := resilience.MustNew(resilience.Config{Name: "health", Breaker: resilience.Breaker{FailureRate: 1, MinCalls: 1, Window: time.Minute, OpenFor: time.Minute}})
		s := answering(codes.Internal)
		client := connect(t, s, nil, grpc.WithUnaryInterceptor(resiliencegrpc.UnaryClient(p)))
		check(t.Context(), client)
		err := check(t.Context(), client)
		if status.Code(err) != codes.Unavailable || !errors.Is(err, resilience.ErrRejected) || s.calls.Load() != 1 {
			t.Errorf("got %v after %d calls", err, s.calls.Load())
		}
	})
}

func watch(ctx context.Context, client health.HealthClient) error {
	stream, err := client.Watch(ctx, &health.HealthCheckRequest{})
	if err == nil {
		_, err = stream.Recv()
	}
	return err
}

func TestStreamHoldsItsPermitUntilItEnds(t *testing.T) {
	one := resilience.Bulkhead{MaxConcurrent: 1}
	for name, build := range map[string]func(*testing.T) health.HealthClient{
		"client": func(t *testing.T) health.HealthClient {
			p := resilience.MustNew(resilience.Config{Name: "health", Timeout: resilience.NoTimeout, Bulkhead: one})
			return connect(t, hanging(), nil, grpc.WithStreamInterceptor(resiliencegrpc.StreamClient(p)))
		},
		"server": func(t *testing.T) health.HealthClient {
			s, _ := resilience.NewShedder(resilience.ShedderConfig{Name: "health", Bulkhead: one})
			return connect(t, hanging(), []grpc.ServerOption{grpc.StreamInterceptor(resiliencegrpc.StreamShed(s))})
		},
	} {
		bubble(t, name, func(t *testing.T) {
			client := build(t)
			ctx, cancel := context.WithCancel(t.Context())
			if err := watch(ctx, client); err != nil {
				t.Fatal(err)
			}
			if err := watch(t.Context(), client); status.Code(err) != codes.ResourceExhausted {
				t.Errorf("beside an open stream: %v", err)
			}
			cancel()
			synctest.Wait()
			if err := watch(t.Context(), client); err != nil {
				t.Errorf("after it ended: %v", err)
			}
		})
	}
}

func TestServerShedsAndSetsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := resilience.NewShedder(resilience.ShedderConfig{Name: "health", Bulkhead: resilience.Bulkhead{MaxConcurrent: 1}})
		client := connect(t, hanging(), []grpc.ServerOption{grpc.ChainUnaryInterceptor(resiliencegrpc.UnaryShed(s), resiliencegrpc.UnaryDeadline(time.Second))})
		admitted := make(chan error)
		go func() { admitted <- check(t.Context(), client) }()
		synctest.Wait()
		if err := check(t.Context(), client); status.Code(err) != codes.ResourceExhausted {
			t.Errorf("second call: %v", err)
		}
		if err := <-admitted; status.Code(err) != codes.DeadlineExceeded {
			t.Errorf("first call: %v", err)
		}
	})
}

func TestChecks(t *testing.T) {
	checked := func(t *testing.T, c *runtimecheck.Checker, s *service, options ...grpc.DialOption) health.HealthClient {
		return connect(t, s, nil, append(options, grpc.WithChainUnaryInterceptor(resiliencegrpc.CheckClient(c)))...)
	}
	for _, tc := range []struct {
		name string
		run  func(*testing.T, *runtimecheck.Checker)
		want []string
	}{
		{"no deadline", func(t *testing.T, c *runtimecheck.Checker) {
			check(t.Context(), checked(t, c, answering(codes.OK)))
		}, []string{"notimeout/grpc"}},
		{"service config timeout", func(t *testing.T, c *runtimecheck.Checker) {
			client := checked(t, c, answering(codes.OK), grpc.WithDefaultServiceConfig(`{"methodConfig":[{"name":[{}],"timeout":"1s"}]}`))
			check(t.Context(), client)
			check(t.Context(), client)
		}, nil},
		{"policy", func(t *testing.T, c *runtimecheck.Checker) {
			check(t.Context(), checked(t, c, answering(codes.Unavailable), grpc.WithChainUnaryInterceptor(resiliencegrpc.UnaryClient(twoRetries(), health.Health_Check_FullMethodName))))
		}, nil},
		{"permanent error retried at once", func(t *testing.T, c *runtimecheck.Checker) {
			client := checked(t, c, answering(codes.InvalidArgument))
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			for range 3 {
				check(ctx, client)
			}
		}, []string{"retrypermanent/grpc", "unboundedretry/nowait"}},
		{"deadline dropped", func(t *testing.T, c *runtimecheck.Checker) {
			downstream := checked(t, c, answering(codes.OK))
			front := &service{handle: func(context.Context) error { return check(context.Background(), downstream) }}
			check(t.Context(), connect(t, front, []grpc.ServerOption{grpc.ChainUnaryInterceptor(resiliencegrpc.UnaryDeadline(time.Second), resiliencegrpc.CheckServer(c))}))
		}, []string{"cascade/dropped"}},
	} {
		bubble(t, tc.name, func(t *testing.T) {
			c := runtimecheck.New(nil)
			tc.run(t, c)
			var got []string
			for _, f := range c.Findings() {
				got = append(got, f.Rule+"/"+f.Kind)
				if f.File != "grpc_test.go" {
					t.Errorf("not at the call site: %v", f)
				}
			}
			if !slices.Equal(got, tc.want) {
				t.Errorf("got %v, want %v", c.Findings(), tc.want)
			}
		})
	}
}
