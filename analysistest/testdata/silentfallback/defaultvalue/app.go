// An error becomes a default.
package app

import (
	"context"
	"database/sql"
)

const defaultRate = 0.2

func TaxRate(ctx context.Context, db *sql.DB) (float64, error) {
	var rate float64
	if db.QueryRowContext(ctx, "SELECT rate FROM tax").Scan(&rate) != nil {
		return defaultRate, nil // want `silentfallback/silent`
	}
	return rate, nil
}
