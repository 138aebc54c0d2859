package queue

import "os/exec"

func Publish(event string) error { return exec.Command("publish", event).Run() }
