package fault

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
)

// A Server is an HTTP server that plays a script.
type Server struct {
	*Injector
	// URL is the server's address, with no trailing slash.
	URL string
	// Transport reaches the server. It has no timeouts.
	Transport *http.Transport

	server      *httptest.Server
	endRequests context.CancelFunc
}

// NewServer starts a server on a loopback port; see [Inject] for the arguments.
func NewServer(next http.Handler, script ...Step) *Server {
	return start(httptest.NewUnstartedServer(nil), new(http.Transport), Inject(next, script...))
}

// NewMemoryServer starts a server that only its own Transport can reach. It uses
// no socket, so inside a [testing/synctest] bubble its faults take virtual time.
func NewMemoryServer(next http.Handler, script ...Step) *Server {
	listener := &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
	server := &httptest.Server{Listener: listener, Config: new(http.Server)}
	return start(server, &http.Transport{DialContext: listener.dial}, Inject(next, script...))
}

func start(server *httptest.Server, transport *http.Transport, injector *Injector) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	server.Config.Handler = injector
	server.Config.BaseContext = func(net.Listener) context.Context { return ctx }
	server.Start()
	return &Server{Injector: injector, URL: server.URL, Transport: transport, server: server, endRequests: cancel}
}

// Close ends the requests that are hanging, and waits for the handlers to return.
func (s *Server) Close() {
	s.endRequests()
	s.server.CloseClientConnections()
	s.server.Close()
	s.Transport.CloseIdleConnections()
}

type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func (l *pipeListener) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	client, server := net.Pipe()
	select {
	case l.conns <- server:
		return client, nil
	case <-l.closed:
		return nil, &net.OpError{Op: "dial", Net: "pipe", Err: net.ErrClosed}
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

// Addr is a name that never resolves, so no other transport can send to it by mistake.
func (l *pipeListener) Addr() net.Addr { return &net.UnixAddr{Net: "pipe", Name: "memory.invalid"} }
