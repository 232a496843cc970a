//go:build e2e && unix

package report

import (
	"bufio"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"reachgen/scanner/finding"
)

// object is a message of the DevTools protocol, or a part of one.
type object = map[string]any

// browserTimeout only keeps a browser that hangs from holding up the whole run.
const browserTimeout = 2 * time.Minute

// browser drives one tab of a headless Chromium by the DevTools protocol, over pipes.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
	loaded   bool
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startBrowser(t *testing.T) *browser {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	cmd := exec.Command(chromium, "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--user-data-dir="+t.TempDir())
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium does not start as root otherwise.
	}
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	// With a pipe for its errors, Wait also waits for the browser's children, which write to the profile.
	cmd.ExtraFiles, cmd.Stderr, cmd.WaitDelay = []*os.File{theirCommands, theirReplies}, new(strings.Builder), browserTimeout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_, _, _ = theirCommands.Close(), theirReplies.Close(), replies.SetDeadline(time.Now().Add(browserTimeout))
	t.Cleanup(func() {
		_ = commands.Close() // Chromium exits when the pipe closes.
		defer time.AfterFunc(browserTimeout, func() { _ = cmd.Process.Kill() }).Stop()
		_, _ = cmd.Wait(), replies.Close()
	})

	b := &browser{t: t, commands: commands, replies: bufio.NewReader(replies)}
	tab := b.call("Target.createTarget", object{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", object{"targetId": tab, "flatten": true})["sessionId"].(string)
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		b.call(domain+".enable", object{})
	}
	return b
}

type message struct {
	ID                    int
	Method                string
	Params, Result, Error object
}

// receive fails the test on an exception or a logged error, which is how a breach of the page's policy shows.
func (b *browser) receive() message {
	b.t.Helper()
	text, err := b.replies.ReadString(0)
	if err != nil {
		b.t.Fatal(err)
	}
	m := decode[message](b.t, strings.TrimSuffix(text, "\x00"))
	if m.Error != nil || m.Result["exceptionDetails"] != nil || m.Method == "Runtime.exceptionThrown" || m.Method == "Log.entryAdded" && strings.Contains(text, `"level":"error"`) {
		b.t.Fatal(text)
	}
	b.loaded = b.loaded || m.Method == "Page.loadEventFired"
	return m
}

func (b *browser) call(method string, params object) object {
	b.t.Helper()
	b.lastID++
	command := object{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	must(b.commands.Write(append(must(json.Marshal(command)), 0)))
	for {
		if m := b.receive(); m.ID == b.lastID {
			return m.Result
		}
	}
}

func (b *browser) open(r *finding.Report) {
	b.t.Helper()
	file := filepath.Join(b.t.TempDir(), "report.html")
	if err := os.WriteFile(file, []byte(render(b.t, HTML, r, Options{})), 0o644); err != nil {
		b.t.Fatal(err)
	}
	b.call("Page.navigate", object{"url": (&url.URL{Scheme: "file", Path: file}).String()})
	for b.loaded = false; !b.loaded; {
		b.receive()
	}
}

// eval returns the value of an expression as text, after the events that it causes have run.
func (b *browser) eval(expression string) string {
	b.t.Helper()
	settled := "new Promise(done => { const value = String(" + expression + "); setTimeout(() => done(value)) })"
	return b.call("Runtime.evaluate", object{"expression": settled, "awaitPromise": true})["result"].(object)["value"].(string)
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.eval("document.querySelector(`" + selector + "`).click()")
}

// search types over whatever the search box holds.
func (b *browser) search(words string) {
	b.t.Helper()
	b.eval(`[document.getElementById("search").focus(), document.getElementById("search").select()]`)
	b.call("Input.insertText", object{"text": words})
}

// expect compares the text of the visible elements that a selector matches.
func (b *browser) expect(selector string, want ...string) {
	b.t.Helper()
	got := b.eval("[...document.querySelectorAll(`" + selector + "`)].filter(e => e.checkVisibility()).map(e => e.textContent).join(' | ')")
	if got != strings.Join(want, " | ") {
		b.t.Errorf("%s shows %q, want %q", selector, got, want)
	}
}
