package pgx4

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v4"
	"github.com/jackc/pgx/v4/pgxpool"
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
	config, _ := pgxpool.ParseConfig(url)
	pgxpool.ConnectConfig(ctx, config)
}

func Lazy(ctx context.Context, url string) {
	config, _ := pgxpool.ParseConfig(url)
	config.LazyConnect = true
	pgxpool.ConnectConfig(ctx, config)
}
