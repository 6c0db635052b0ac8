//go:build unix

package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/cdp"
)

// chromium is the run's shared browser.
var chromium *rod.Browser

// A process is a running browser.
type process struct {
	browser *rod.Browser
	cmd     *exec.Cmd
	pipe    *os.File
}

// stop lets the browser end by itself, for a while.
func (p *process) stop() {
	_ = p.pipe.Close()
	defer time.AfterFunc(5*time.Second, p.kill).Stop()
	_ = p.cmd.Wait()
}

// kill ends the browser and all its helpers at once.
func (p *process) kill() { _ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL) }

// launch starts the browser that find gives, with a folder for its profile. It is
// driven through pipes, not a port, so it ends with this process however that ends.
func launch(find func() (string, error), profile string) (*process, error) {
	path, err := find()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path,
		"--headless", "--remote-debugging-pipe", "--user-data-dir="+profile,
		"--no-first-run", "--no-startup-window", "--disable-gpu", "--disable-dev-shm-usage", "--use-mock-keychain",
		// A desktop has a mouse, which a headless browser would deny.
		"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
		// Tabs in the background run at full speed.
		"--disable-background-timer-throttling", "--disable-renderer-backgrounding", "--disable-backgrounding-occluded-windows",
		// Chromium would draw parts of its own window as web pages, for a quarter of the run's time.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
		// Nothing leaves the machine.
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	)
	if takesShortcuts() {
		// A test's page is soon closed, so optimising any but its hottest code is wasted.
		cmd.Args = append(cmd.Args, "--js-flags=--wasm-tiering-budget=200000000")
	}
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium has no sandbox for root.
	}
	theirIn, ourOut, err1 := os.Pipe()
	ourIn, theirOut, err2 := os.Pipe()
	if err := errors.Join(err1, err2); err != nil {
		return nil, err
	}
	var stderr bytes.Buffer
	cmd.ExtraFiles, cmd.Stderr, cmd.WaitDelay = []*os.File{theirIn, theirOut}, &stderr, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := errors.Join(cmd.Start(), theirIn.Close(), theirOut.Close()); err != nil {
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	p := &process{cmd: cmd, pipe: ourOut}
	ctx, cancel := context.WithCancel(context.Background())
	defer time.AfterFunc(2*patience, cancel).Stop()
	p.browser = rod.New().Context(ctx).NoDefaultDevice().Client(cdp.New().Start(pipe{bufio.NewReader(ourIn), ourOut}))
	if err := p.browser.Connect(); err != nil {
		p.stop()
		return nil, fmt.Errorf("%s did not start (%w): %s\n%s", path, err, whatToInstall, &stderr)
	}
	return p, nil
}

// A pipe carries the DevTools protocol as messages that end in a NUL.
type pipe struct {
	in  *bufio.Reader
	out *os.File
}

func (p pipe) Send(message []byte) error {
	_, err := p.out.Write(append(message, 0))
	return err
}

func (p pipe) Read() ([]byte, error) {
	message, err := p.in.ReadBytes(0)
	return bytes.TrimSuffix(message, []byte{0}), err
}
