package pgx5

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

func Dropped(ctx context.Context, pool *pgxpool.Pool) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := pool.Ping(ctx); err != nil {
		return err
	}
	_, err := pool.Exec(context.Background(), "DELETE FROM carts") // want cascade/dropped
	return err
}

func Missing(ctx context.Context, conn *pgx.Conn) (price int, err error) {
	if err = conn.QueryRow(ctx, "SELECT price FROM items").Scan(&price); errors.Is(err, pgx.ErrNoRows) {
		return 0, nil
	}
	return price, err
}

func Hidden(ctx context.Context, tx pgx.Tx) (int64, error) {
	tag, err := tx.Exec(ctx, "SELECT FROM items")
	if err != nil {
		return 0, nil // want silentfallback/silent
	}
	return tag.RowsAffected(), nil
}

func Pooled(ctx context.Context, pool *pgxpool.Pool, ids []int) {
	for _, id := range ids {
		go pool.Exec(ctx, "DELETE FROM carts WHERE id = $1", id)
	}
}

func Connects(ctx context.Context, url string) {
	pgx.Connect(ctx, url)
	pgx.Connect2(ctx, url, pgx.ConnectOptions2{})
	pgconn.Connect(ctx, url)
}

func Lazy(ctx context.Context, url string) {
	pgxpool.New(ctx, url)
	pgxpool.New2(ctx, url, pgxpool.Options{})
}

func Unit(config *pgx.ConnConfig) {
	config.ConnectTimeout = 5 // want notimeout/unit
}

func Prepares(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Prepare(ctx, "insert", "INSERT INTO carts VALUES ($1)")
	return err
}

func Collects(ctx context.Context, conn *pgx.Conn) (prices []int, err error) {
	for range 5 { // want unboundedretry/nowait
		rows, _ := conn.Query(ctx, "SELECT price FROM items")
		if prices, err = pgx.CollectRows(rows, pgx.RowTo[int]); err == nil {
			break
		}
	}
	return prices, err
}

func CollectsMissing(ctx context.Context, conn *pgx.Conn) (int, error) {
	rows, _ := conn.Query(ctx, "INSERT INTO carts DEFAULT VALUES RETURNING id")
	id, err := pgx.CollectOneRow(rows, pgx.RowTo[int])
	if errors.Is(err, pgx.ErrNoRows) {
		return 0, nil
	}
	return id, err
}

func Iterates(ctx context.Context, conn *pgx.Conn) (prices []int, err error) {
	rows, _ := conn.Query(ctx, "SELECT price FROM items")
	defer rows.Close()
	for rows.Next() {
		var price int
		if err := rows.Scan(&price); err != nil {
			return nil, err
		}
		prices = append(prices, price)
	}
	return prices, rows.Err()
}
