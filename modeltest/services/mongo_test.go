package services

import "testing"

func TestMongo1(t *testing.T) { check(t, "mongo1") }

func TestMongo2(t *testing.T) { check(t, "mongo2") }
