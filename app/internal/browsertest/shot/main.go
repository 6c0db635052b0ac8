//go:build unix

// Shot takes a screenshot of the site, after clicking some of its elements.
//
//	go run ./app/internal/browsertest/shot -size 360x740 -lang zh -dark '#/gomoku' '[data-point="h8"]'
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"sanqi/app/internal/browsertest"
)

var (
	site   = flag.String("site", "", "a built site's `folder` (default: build one)")
	out    = flag.String("out", "shot.png", "the `file` to write")
	size   = flag.String("size", "1280x800", "the window's `size`")
	lang   = flag.String("lang", "en", "the browser's `language`")
	dark   = flag.Bool("dark", false, "use the dark colour scheme")
	full   = flag.Bool("full", false, "show the whole page, not only the window")
	touch  = flag.Bool("touch", false, "be a phone, and tap in place of clicking")
	script = flag.String("eval", "", "a `script` to run after the clicks; its value is printed")
	settle = flag.Duration("wait", 400*time.Millisecond, "the `time` to let the page settle")
)

func main() {
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: shot [flags] [FRAGMENT [SELECTOR…]]")
		flag.PrintDefaults()
	}
	flag.Parse()
	os.Exit(browsertest.Main(&standIn{}))
}

func shoot(t browsertest.T) {
	var width, height int
	if _, err := fmt.Sscanf(*size, "%dx%d", &width, &height); err != nil {
		t.Fatalf("-size %s is not like 360x740", *size)
	}
	options := []browsertest.Option{browsertest.Viewport(width, height), browsertest.Lang(*lang)}
	if *dark {
		options = append(options, browsertest.Dark())
	}
	press := (*browsertest.Page).Click
	if *touch {
		options, press = append(options, browsertest.Touch()), (*browsertest.Page).Tap
	}
	if *site == "" {
		*site = browsertest.Site(t)
	}
	page := browsertest.Serve(t, *site).Open(cmp.Or(flag.Arg(0), "#/"), options...)
	press(page, flag.Args()[min(1, flag.NArg()):]...)
	if *script != "" {
		fmt.Println(page.Eval(*script))
	}
	time.Sleep(*settle)
	page.Screenshot(*out, *full)
}

// A standIn takes the place of a test, so that the tests' helpers work in a command.
type standIn struct {
	cleanups []func()
	status   int
}

func (s *standIn) Run() int {
	done := make(chan struct{})
	go func() {
		defer close(done)
		shoot(s)
	}()
	<-done
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	return s.status
}

func (*standIn) Helper() {}

func (s *standIn) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func (s *standIn) Errorf(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "shot:", fmt.Sprintf(format, args...))
	s.status = 1
}

func (s *standIn) Fatalf(format string, args ...any) {
	s.Errorf(format, args...)
	runtime.Goexit()
}
