package gorm

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"gorm.io/driver/postgres"
	"gorm.io/gorm"
)

type Item struct{ Price int }

func Dropped(ctx context.Context, dialector gorm.Dialector) error {
	db, err := gorm.Open(dialector, &gorm.Config{})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	var item Item
	if err := db.WithContext(ctx).Where("id = ?", 1).First(&item).Error; err != nil {
		return err
	}
	return db.Where("id = ?", 2).First(&item).Error // want cascade/dropped
}

func Missing(db *gorm.DB) (*Item, error) {
	var item Item
	err := db.First(&item).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return nil, nil
	}
	return &item, err
}

func Spins(db *gorm.DB) error {
	for range 5 { // want unboundedretry/nowait
		if db.Model(&Item{}).Update("price", 1).Error == nil {
			return nil
		}
	}
	return errors.New("not saved")
}

func FirstFound(db *gorm.DB, ids []int) *Item {
	for _, id := range ids {
		var item Item
		if db.Where("id = ?", id).First(&item).Error == nil {
			return &item
		}
	}
	return nil
}

func Uncapped(dialector gorm.Dialector, items []Item) {
	db, _ := gorm.Open(dialector, &gorm.Config{})
	for _, item := range items {
		go db.Create(&item) // want nobulkhead/element
	}
}

func Capped(dialector gorm.Dialector, items []Item) {
	db, _ := gorm.Open(dialector, &gorm.Config{})
	pool, _ := db.DB()
	pool.SetMaxOpenConns(8)
	for _, item := range items {
		go db.Create(&item)
	}
}

func PoolOutOfSight(db *gorm.DB, items []Item) {
	for _, item := range items {
		go db.Create(&item)
	}
}

func OwnPool(pool *sql.DB, items []Item) {
	pool.SetMaxOpenConns(8)
	db, _ := gorm.Open(postgres.New(postgres.Config{Conn: pool}))
	for _, item := range items {
		go db.Create(&item)
	}
}

func DriversPool(dsn string, items []Item) {
	db, _ := gorm.Open(postgres.New(postgres.Config{DSN: dsn}))
	for _, item := range items {
		go db.Create(&item) // want nobulkhead/element
	}
}

func DefaultTimeout(dsn string) error {
	db, _ := gorm.Open(postgres.Open(dsn), &gorm.Config{DisableAutomaticPing: true, DefaultContextTimeout: time.Second})
	return db.First(&Item{}).Error
}

func TimeoutSetLater(ctx context.Context, dsn string) error {
	db, _ := gorm.Open(postgres.Open(dsn))
	db.DefaultContextTimeout = time.Second
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	db.WithContext(ctx).First(&Item{})
	return db.First(&Item{}).Error
}

func Pings(dsn string) { gorm.Open(postgres.Open(dsn)) }

func Lazy(dsn string) { gorm.Open(postgres.Open(dsn), &gorm.Config{DisableAutomaticPing: true}) }

func DryRun(db *gorm.DB) string {
	return db.Session(&gorm.Session{DryRun: true}).First(&Item{}).Statement.SQL.String()
}

func Begins(db *gorm.DB) (tx *gorm.DB) {
	for range 5 { // want unboundedretry/nowait
		if tx = db.Begin(); tx.Error == nil {
			break
		}
	}
	return tx
}

func Row(db *gorm.DB) (price int, err error) {
	for range 5 { // want unboundedretry/nowait
		if err = db.Table("items").Select("price").Row().Scan(&price); err == nil {
			break
		}
	}
	return price, err
}

func Generic(ctx context.Context, db *gorm.DB) (Item, error) {
	return gorm.G[Item](db).Where("id = ?", 1).First(ctx)
}
