package services

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	redis8 "github.com/go-redis/redis/v8"
	redis9 "github.com/redis/go-redis/v9"

	v8 "github.com/resilvet/resilvet/modeltest/services/testdata/redis8"
	v9 "github.com/resilvet/resilvet/modeltest/services/testdata/redis9"
)

// dropsCommands is a Redis server that refuses the greetings, and hangs up on GET and INCR.
func dropsCommands(t *testing.T, requests *atomic.Int32) string {
	listener := listen(t)
	talk := func(conn net.Conn) {
		defer conn.Close()
		for in := bufio.NewReader(conn); ; {
			command, err := readCommand(in)
			if command == "get" || command == "incr" {
				requests.Add(1)
				return
			}
			if err != nil {
				return
			}
			io.WriteString(conn, "-ERR unknown command\r\n")
		}
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go talk(conn)
		}
	}()
	return listener.Addr().String()
}

// readCommand reads an array of strings that hold no line break, and returns the first.
func readCommand(in *bufio.Reader) (name string, err error) {
	var words int
	_, err = fmt.Fscanf(in, "*%d\n", &words)
	for i := 0; i < 2*words && err == nil; i++ {
		var line string
		if line, err = in.ReadString('\n'); i == 1 {
			name = strings.TrimSpace(line)
		}
	}
	return name, err
}

func TestRedis8(t *testing.T) {
	a := check(t, "redis8")
	compareAttempts(t, a, dropsCommands, v8.Default, v8.Once, v8.Twice, v8.Increment)
	checkDefaultLayerIsStrict(t, "redis8", a)
	client := redis8.NewClient(&redis8.Options{Addr: listen(t).Addr().String()})
	defer client.Close()
	compareTimeout(t, a, "Default", client.Options().ReadTimeout)
}

func TestRedis9(t *testing.T) {
	a := check(t, "redis9")
	compareAttempts(t, a, dropsCommands, v9.Default, v9.Once, v9.Twice, v9.Increment)
	checkDefaultLayerIsStrict(t, "redis9", a)
	client := redis9.NewClient(&redis9.Options{Addr: listen(t).Addr().String()})
	defer client.Close()
	compareTimeout(t, a, "Default", client.Options().ReadTimeout)
}
