package driver

import (
	"testing"

	"github.com/resilvet/resilvet/internal/finding"
)

func TestStructsThatPointAtEachOtherAreAnalysed(t *testing.T) {
	root := tree(t, goMod+"-- app.go --\n"+flawed("app")+`-- link.go --
package app

import "example.com/app/ring"

func Link(a, b *ring.Node) error {
	a.Next, b.Next = b, a
	return ring.Walk(a)
}
-- ring/ring.go --
package ring

import "time"

type Node struct{ Next *Node }

func Walk(n *Node) error {
	time.Sleep(time.Second)
	return nil
}
`)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:5")
}

func TestPathNamesTheLineOnWhichAWaitIsWritten(t *testing.T) {
	root := tree(t, goMod+`-- app.go --
package app

import "time"

func Retry(try func() error) {
	println("starting")

	wait := 2 * time.Second
	for i := 0; i < 3 && try() != nil; i++ {
		time.Sleep(wait)
		wait *= 2
	}
}
`)
	var lines []int
	for _, o := range mustRun(t, Request{Dir: root}).Occurrences {
		for _, step := range o.Path {
			if step.Message == "its length is written here" {
				lines = append(lines, step.Line)
			}
		}
	}
	if len(lines) != 1 || lines[0] != 8 {
		t.Errorf("the wait is said to be written on lines %v, not 8", lines)
	}
}

func TestFunctionsThatTakeNoContextMakeOneFindingForTheirDeadline(t *testing.T) {
	root := tree(t, goMod+`-- app.go --
package app

import (
	"context"
	"database/sql"
	"time"
)

func save(db *sql.DB)  { db.Exec("UPDATE orders SET paid = true") }
func audit(db *sql.DB) { db.Exec("INSERT INTO audit VALUES (1)") }

func handle(_ context.Context, db *sql.DB) {
	save(db)
	audit(db)
}

func Run(db *sql.DB) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	handle(ctx, db)
}
`)
	result := mustRun(t, Request{Dir: root})
	equal(t, "occurrences", places(t, root, result), "app.go:10", "app.go:9")
	if findings := finding.Group(result.Occurrences); len(findings) != 1 {
		t.Errorf("%d findings, not 1", len(findings))
	}
}
