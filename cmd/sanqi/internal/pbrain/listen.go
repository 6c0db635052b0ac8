package pbrain

import (
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// This file reads the input while the brain searches, and decides which searches to cut short.
//
// A script and a live manager send the same lines. A script's END means "when you have
// finished", and a manager's means "now". They differ only in that the manager sends END
// later than the command for the search, so the listener notes how each line arrived. It
// never asks how far the search has come, so the brain's speed decides nothing.

// shortestPause is the least silence that shows the sender to be waiting. The
// writes of a script follow each other more closely.
const shortestPause = 100 * time.Millisecond

// mostWaiting is how many commands are read ahead of the one that is being obeyed.
const mostWaiting = 2048

// A listener hands on the commands of its input.
type listener struct {
	commands chan command // closed at END, or when the input ends or fails
	fault    error        // why it failed; set before commands is closed

	in     *timedReader
	pause  time.Duration
	closed chan struct{}

	isYixin    bool
	last       *search      // that was asked for; of number 0 before the first
	stoppedAll atomic.Int64 // the searches up to this number are stopped
	hasEnded   atomic.Bool  // a live manager has sent END
}

// A search is one that the manager has asked for.
type search struct {
	listener *listener
	number   int64
	stopped  atomic.Bool
}

// isStopped reports whether the manager wants the answer now.
func (s *search) isStopped() bool {
	return s.stopped.Load() || s.number <= s.listener.stoppedAll.Load()
}

// isDropped reports whether the manager has gone without wanting the answer.
func (s *search) isDropped() bool { return s.listener.hasEnded.Load() && !s.isStopped() }

// A timedReader notes how its input has arrived since it was last reset.
type timedReader struct {
	io.Reader
	gotMore  bool          // a read has brought more
	waited   time.Duration // in such reads
	lastRead time.Duration // how long the latest took, whatever it brought
}

func (r *timedReader) Read(p []byte) (int, error) {
	began := time.Now()
	n, err := r.Reader.Read(p)
	r.lastRead = time.Since(began)
	if n > 0 {
		r.gotMore = true
		r.waited += r.lastRead
	}
	return n, err
}

func (r *timedReader) reset() { r.gotMore, r.waited = false, 0 }

// listen starts to read in. A silence counts once it has lasted for pause.
func listen(in io.Reader, pause time.Duration) *listener {
	l := &listener{
		commands: make(chan command, mostWaiting), closed: make(chan struct{}),
		in: &timedReader{Reader: in}, pause: pause, last: new(search),
	}
	go func() {
		isEnd := l.read()
		close(l.commands)
		if isEnd && !l.isScript() {
			l.hasEnded.Store(true)
		}
	}()
	return l
}

// close says that no more commands will be taken.
func (l *listener) close() { close(l.closed) }

// read hands on commands, and reports whether it was END that ended them.
func (l *listener) read() bool {
	s := newScanner(l.in)
	for {
		c, err := s.next()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				l.fault = err
			}
			if l.isYixin && l.in.lastRead >= l.pause { // the board has died, and its first level has no limit
				l.stopAll()
			}
			return false
		}
		switch c.verb {
		case "END":
			return true
		case "YXSTOP", "STOP":
			l.stop()
			continue
		}
		l.note(&c)
		select {
		case l.commands <- c:
		case <-l.closed:
			return false
		}
	}
}

// note prepares for a command that the brain is to obey.
func (l *listener) note(c *command) {
	switch {
	case c.verb == "YXSHOWINFO":
		l.isYixin = true
	case c.verb == "START" && l.isYixin && l.hasPaused():
		l.stopAll() // its New game sends no stop, but drops the next move and sends the next position
	case verbs[c.verb].needs >= aSearch:
		l.last = &search{listener: l, number: l.last.number + 1}
		c.search = l.last
		l.in.reset()
	}
}

// stop cuts short the last search that was asked for. A script's earlier ones are left to finish.
func (l *listener) stop() {
	l.last.stopped.Store(true)
	if l.hasPaused() {
		l.stopAll()
	}
}

func (l *listener) stopAll() { l.stoppedAll.Store(l.last.number) }

// hasPaused reports whether the sender has been silent since it last asked for a search.
func (l *listener) hasPaused() bool { return l.in.gotMore && l.in.waited >= l.pause }

// isScript reports whether the END that has just been read is a script's. It is if it came in one
// piece with the last command for a search, or if it and the end of the input followed without a pause.
func (l *listener) isScript() bool {
	if !l.in.gotMore {
		return true
	}
	if l.hasPaused() {
		return false
	}
	ended := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, l.in.Reader) // a failure ends the input too
		close(ended)
	}()
	select {
	case <-ended:
		return true
	case <-time.After(l.pause):
		return false
	}
}
