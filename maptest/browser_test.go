package maptest

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// tab is a page in headless Chromium, driven over the DevTools pipe.
type tab struct {
	*testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	sent     int
	// events are the names of those that have arrived, each with its parameters.
	events []string
}

// params holds the parameters of the commands in use.
type params struct {
	URL           string `json:"url,omitempty"`
	TargetID      string `json:"targetId,omitempty"`
	Flatten       bool   `json:"flatten,omitempty"`
	Expression    string `json:"expression,omitempty"`
	ReturnByValue bool   `json:"returnByValue,omitempty"`
}

type result struct {
	TargetID, SessionID string
	Result              struct{ Value string }
	ExceptionDetails    json.RawMessage
}

func chromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no Chromium on PATH")
	return ""
}

// open shows a page from a local file.
func open(t *testing.T, page string) *tab {
	args := []string{"--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--window-size=1440,900", "--user-data-dir=" + profile(t)}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	cmd := exec.Command(chromium(t), args...)
	theirCommands, commands, err := os.Pipe()
	must(t, err)
	replies, theirReplies, err := os.Pipe()
	must(t, err)
	cmd.ExtraFiles = []*os.File{theirCommands, theirReplies}
	must(t, cmd.Start())
	theirCommands.Close()
	theirReplies.Close()
	t.Cleanup(func() {
		commands.Close() // Chromium exits when its pipe closes
		replies.Close()
		_ = cmd.Wait()
	})

	b := &tab{T: t, commands: commands, replies: bufio.NewReader(replies)}
	target := b.send("Target.createTarget", params{URL: "about:blank"}).TargetID
	b.session = b.send("Target.attachToTarget", params{TargetID: target, Flatten: true}).SessionID
	for _, domain := range []string{"Page", "Network", "Runtime", "Log"} {
		b.send(domain+".enable", params{})
	}
	b.send("Page.navigate", params{URL: "file://" + write(t, t.TempDir(), "map.html", page)})
	for b.eval(`location.protocol + document.readyState`) != "file:complete" {
		b.receive()
	}
	return b
}

// profile lies under bin, since Chromium's children may still write to it when a test ends.
func profile(t *testing.T) string {
	dir, err := os.MkdirTemp(bin, "profile")
	must(t, err)
	return dir
}

func (b *tab) send(method string, p params) result {
	b.sent++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Session string `json:"sessionId,omitempty"`
		Method  string `json:"method"`
		Params  params `json:"params"`
	}{b.sent, b.session, method, p})
	must(b.T, err)
	_, err = b.commands.Write(append(command, 0))
	must(b.T, err)
	for {
		if id, r := b.receive(); id == b.sent {
			return r
		}
	}
}

func (b *tab) receive() (id int, r result) {
	raw, err := b.replies.ReadBytes(0)
	must(b.T, err)
	var message struct {
		ID            int
		Method        string
		Params, Error json.RawMessage
		Result        result
	}
	must(b.T, json.Unmarshal(raw[:len(raw)-1], &message))
	if message.Error != nil || message.Result.ExceptionDetails != nil {
		b.Fatalf("Chromium answered %s", raw)
	}
	if message.Method != "" {
		b.events = append(b.events, message.Method+" "+string(message.Params))
	}
	return message.ID, message.Result
}

// eval returns the value of a script as text.
func (b *tab) eval(script string) string {
	return b.send("Runtime.evaluate", params{Expression: "String((() => {" + lastIsResult(script) + "})())", ReturnByValue: true}).Result.Value
}

func lastIsResult(script string) string {
	i := strings.LastIndexByte(script, ';') + 1
	return script[:i] + "return (" + script[i:] + ")"
}

func (b *tab) want(script, want string) {
	b.Helper()
	if got := b.eval(script); got != want {
		b.Errorf("%s\ngives %q, want %q", script, got, want)
	}
}

// wantQuiet checks that the page fetched only itself, and that nothing in it failed or was blocked.
func (b *tab) wantQuiet() {
	b.Helper()
	requests := 0
	for _, event := range b.events {
		switch name, _, _ := strings.Cut(event, " "); name {
		case "Network.requestWillBeSent":
			requests++
		case "Runtime.exceptionThrown", "Log.entryAdded":
			b.Error(event)
		}
	}
	if requests != 1 {
		b.Errorf("%d requests, want that for the page alone", requests)
	}
}
