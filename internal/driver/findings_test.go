package driver

import (
	"strings"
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

func TestLooselyMarkedGeneratedFilesAndTestHelpersAreNotReported(t *testing.T) {
	root := tree(t, goMod+"-- testutil/fixture.go --\n"+flawed("testutil")+"-- app.go --\n"+flawed("app")+
		"-- gen/router.go --\n"+strings.Replace(flawed("gen"), "\n\n", "\n// Code auto-generated. Do not edit.\n", 1))
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "app.go:5")
}

func TestInternalHelperIsJudgedByTheRequestsInSight(t *testing.T) {
	const helper = `package send

import ("math/rand/v2"; "net/http"; "time")

var web = &http.Client{Timeout: time.Second}

func Do(request *http.Request) (response *http.Response, err error) {
	for range 3 {
		if request.GetBody != nil { request.Body, _ = request.GetBody() }
		if response, err = web.Do(request); err == nil { break }
		time.Sleep(rand.N(time.Millisecond))
	}
	return response, err
}
`
	root := tree(t, goMod+"-- internal/send/send.go --\n"+helper+"-- send/send.go --\n"+helper)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "send/send.go:8")
}

func TestExampleMayGiveLessTimeThanItsLibrarysDefault(t *testing.T) {
	const caller = `package main

import ("context"; "time"; "example.com/app")

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	app.Ping(ctx)
}
`
	root := tree(t, goMod+`-- app.go --
package app

import ("context"; "net/http"; "time")

var web = &http.Client{Timeout: time.Minute}

func Ping(ctx context.Context) error {
	request, _ := http.NewRequestWithContext(ctx, "GET", "https://stock.example/", nil)
	_, err := web.Do(request)
	return err
}
-- examples/short/main.go --
`+caller+"-- cmd/short/main.go --\n"+caller)
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "cmd/short/main.go:6")
}

func TestEqualTimeoutFromAnotherPackageIsABackstop(t *testing.T) {
	const caller = `package caller

import ("context"; "time"; "example.com/app")

func Check() error {
	ctx, cancel := context.WithTimeout(context.Background(), LIMIT*time.Second)
	defer cancel()
	return app.Ping(ctx)
}
`
	root := tree(t, goMod+`-- app.go --
package app

import ("context"; "net/http"; "time")

var web = &http.Client{Timeout: 30 * time.Second}

func Ping(ctx context.Context) error {
	request, _ := http.NewRequestWithContext(ctx, "GET", "https://stock.example/", nil)
	_, err := web.Do(request)
	return err
}
-- equal/caller.go --
`+strings.Replace(caller, "LIMIT", "30", 1)+"-- shorter/caller.go --\n"+strings.Replace(caller, "LIMIT", "10", 1))
	equal(t, "findings", places(t, root, mustRun(t, Request{Dir: root})), "shorter/caller.go:6")
}
