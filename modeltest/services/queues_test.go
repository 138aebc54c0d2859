package services

import "testing"

func TestQueues(t *testing.T) { check(t, "queues") }
