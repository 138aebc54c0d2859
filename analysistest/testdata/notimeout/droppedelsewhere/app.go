// A dial that drops a deadline on one path is reported by cascade alone.
package a

import (
	"context"
	"net"
	"time"
)

func Connect(ctx context.Context) error {
	_, err := net.Dial("tcp", "example.invalid:22")
	return err
}

func Stop() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	return Connect(ctx)
}

func List() error { return Connect(context.Background()) }
