// Package stockpb has the shape of a generated gRPC service.
package stockpb

import (
	"context"

	"google.golang.org/grpc"
)

type Item struct{ SKU string }

type Level struct {
	Units   int
	Allowed bool
}

type StockClient interface {
	Count(ctx context.Context, in *Item, opts ...grpc.CallOption) (*Level, error)
	Reserve(ctx context.Context, in *Item, opts ...grpc.CallOption) (*Level, error)
	Watch(ctx context.Context, in *Item, opts ...grpc.CallOption) (grpc.ServerStreamingClient[Level], error)
}

type stockClient struct{ cc grpc.ClientConnInterface }

func NewStockClient(cc grpc.ClientConnInterface) StockClient { return &stockClient{cc} }

func (c *stockClient) Count(ctx context.Context, in *Item, opts ...grpc.CallOption) (*Level, error) {
	out := new(Level)
	if err := c.cc.Invoke(ctx, "/shop.Stock/Count", in, out, opts...); err != nil {
		return nil, err
	}
	return out, nil
}

func (c *stockClient) Reserve(ctx context.Context, in *Item, opts ...grpc.CallOption) (*Level, error) {
	out := new(Level)
	if err := c.cc.Invoke(ctx, "/shop.Stock/Reserve", in, out, opts...); err != nil {
		return nil, err
	}
	return out, nil
}

func (c *stockClient) Watch(ctx context.Context, in *Item, opts ...grpc.CallOption) (grpc.ServerStreamingClient[Level], error) {
	stream, err := c.cc.NewStream(ctx, &Stock_ServiceDesc.Streams[0], "/shop.Stock/Watch", opts...)
	if err != nil {
		return nil, err
	}
	levels := &grpc.GenericClientStream[Item, Level]{ClientStream: stream}
	if err := levels.SendMsg(in); err != nil {
		return nil, err
	}
	return levels, levels.CloseSend()
}

type StockServer interface {
	Count(context.Context, *Item) (*Level, error)
	mustEmbedUnimplementedStockServer()
}

type UnimplementedStockServer struct{}

func (UnimplementedStockServer) mustEmbedUnimplementedStockServer() {}

func RegisterStockServer(s grpc.ServiceRegistrar, srv StockServer) {
	s.RegisterService(&Stock_ServiceDesc, srv)
}

func _Stock_Count_Handler(srv any, ctx context.Context, dec func(any) error, interceptor grpc.UnaryServerInterceptor) (any, error) {
	in := new(Item)
	if err := dec(in); err != nil {
		return nil, err
	}
	if interceptor == nil {
		return srv.(StockServer).Count(ctx, in)
	}
	info := &grpc.UnaryServerInfo{Server: srv, FullMethod: "/shop.Stock/Count"}
	return interceptor(ctx, in, info, func(ctx context.Context, req any) (any, error) {
		return srv.(StockServer).Count(ctx, req.(*Item))
	})
}

var Stock_ServiceDesc = grpc.ServiceDesc{
	ServiceName: "shop.Stock",
	HandlerType: (*StockServer)(nil),
	Methods:     []grpc.MethodDesc{{MethodName: "Count", Handler: _Stock_Count_Handler}},
	Streams:     []grpc.StreamDesc{{StreamName: "Watch", ServerStreams: true}},
}
