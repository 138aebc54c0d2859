package gorm

import (
	"context"
	"errors"
	"time"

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
