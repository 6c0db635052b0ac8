package pbrain

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// These tests set what counts as a pause, so none depends on how long anything takes.
const (
	everyGapIsAPause = 0
	noGapIsAPause    = time.Hour
)

// endless has the settings with which Yixin-Board starts, and asks for a move.
const endless = "INFO max_node -1;INFO timeout_match 100000000;INFO timeout_turn 2000000;INFO max_depth 225;INFO hash_size 64;" +
	"start 15 15;board;7,7,2;6,8,1;8,8,2;done;"

var aPoint = regexp.MustCompile(`^\d+,\d+$`)

// A manager talks to a brain through pipes, which stay open.
type manager struct {
	t    *testing.T
	to   *io.PipeWriter
	from *bufio.Scanner
}

func newManager(t *testing.T, pause time.Duration) *manager {
	in, to := io.Pipe()
	from, out := io.Pipe()
	go func() { out.CloseWithError(serve(in, bufio.NewWriter(out), codes, pause)) }()
	t.Cleanup(func() { _ = errors.Join(to.Close(), from.Close()) })
	return &manager{t, to, bufio.NewScanner(from)}
}

// send writes commands in one piece.
func (m *manager) send(commands string) {
	if _, err := io.WriteString(m.to, strings.ReplaceAll(commands, ";", "\n")); err != nil {
		m.t.Fatal(err)
	}
}

// await reads up to a line that matches.
func (m *manager) await(line *regexp.Regexp) {
	m.t.Helper()
	for m.from.Scan() {
		if line.MatchString(m.from.Text()) {
			return
		}
	}
	m.t.Fatalf("the brain ended before it said %s", line)
}

// rest reads until the brain ends, and returns what it said and how many moves it made.
func (m *manager) rest() (text string, moves int) {
	for m.from.Scan() {
		text += m.from.Text() + ";"
		if aPoint.MatchString(m.from.Text()) {
			moves++
		}
	}
	if err := m.from.Err(); err != nil {
		m.t.Error(err)
	}
	return text, moves
}

var searching = regexp.MustCompile(`^MESSAGE depth`)

func TestStopBringsTheMove(t *testing.T) {
	for _, stop := range []string{"yxstop;", "STOP;"} {
		m := newManager(t, shortestPause)
		m.send("INFO show_detail 1;" + endless)
		m.await(searching)
		m.send("yxquerydatabaseall;7,7;done;" + stop)
		m.await(aPoint)
		for _, search := range []string{"yxnbest 3;", "yxsearchdefend;", "yxbalanceone 0;", "yxbalancetwo 0;"} {
			m.send("yxboard;7,7,2;done;" + search + stop)
			m.await(aPoint)
		}
	}
}

func TestAStopInAScriptEndsOnlyTheSearchBeforeIt(t *testing.T) {
	got := transcript(t, "INFO max_node 20000;INFO timeout_turn 2000000;START 15;yxstop;TURN 7,7;"+endless+"yxstop;INFO max_node 20000;TURN 0,0;END")
	if !regexp.MustCompile(`^OK;[^;]* nodes 200\d\d [^;]*;\d+,\d+;OK;[^;]*;\d+,\d+;[^;]* nodes 200\d\d [^;]*;\d+,\d+$`).MatchString(got) {
		t.Error(got)
	}
}

func TestALiveStopEndsEverySearchThatIsWaiting(t *testing.T) {
	m := newManager(t, everyGapIsAPause)
	m.send(endless + endless)
	m.send("yxstop;END;")
	if text, moves := m.rest(); moves != 2 {
		t.Error(text)
	}
}

func TestALiveEndDropsTheSearch(t *testing.T) {
	open := newManager(t, time.Millisecond) // however soon END comes, its input stays open
	open.send(endless)
	open.send("END;")
	closed := newManager(t, everyGapIsAPause)
	closed.send(endless)
	closed.send("END;")
	if err := closed.to.Close(); err != nil {
		t.Fatal(err)
	}
	for _, m := range []*manager{open, closed} {
		if text, moves := m.rest(); moves != 0 {
			t.Error(text)
		}
	}
}

const twoSearches = "INFO max_node 20000;INFO timeout_turn 2000000;START 15;TURN 7,7;TURN 0,0;"

func checkTwoFullSearches(t *testing.T, text string) {
	t.Helper()
	if len(regexp.MustCompile(` nodes 200\d\d `).FindAllString(text, -1)) != 2 {
		t.Error(text)
	}
}

func TestAScriptInOnePieceIsSearchedInFull(t *testing.T) {
	m := newManager(t, everyGapIsAPause)
	m.send(twoSearches + "END;")
	text, _ := m.rest()
	checkTwoFullSearches(t, text)
}

func TestAScriptInManyPiecesIsSearchedInFull(t *testing.T) {
	for script, pause := range map[string]time.Duration{twoSearches + "END;": noGapIsAPause, twoSearches: everyGapIsAPause} {
		var out strings.Builder
		in := iotest.OneByteReader(strings.NewReader(strings.ReplaceAll(script, ";", "\n")))
		if err := serve(in, bufio.NewWriter(&out), codes, pause); err != nil {
			t.Fatal(err)
		}
		checkTwoFullSearches(t, out.String())
	}
}

func TestAScriptMayBeLongerThanIsReadAhead(t *testing.T) {
	checkTwoFullSearches(t, transcript(t, twoSearches+strings.Repeat("INFO a 1;", 2*mostWaiting)+"END"))
}

func TestYixinBoardsNextPositionEndsTheSearch(t *testing.T) {
	m := newManager(t, everyGapIsAPause)
	m.send("yxshowinfo;" + endless)
	m.send("start 15 15;yxboard;done;yxshowforbid;")
	m.await(aPoint)
	m.await(regexp.MustCompile(`^FORBID`))
}

func TestTheSearchEndsWhenYixinBoardDies(t *testing.T) {
	m := newManager(t, everyGapIsAPause)
	m.send("yxshowinfo;" + endless)
	if err := m.to.Close(); err != nil {
		t.Fatal(err)
	}
	if text, moves := m.rest(); moves != 1 {
		t.Errorf("got %s", text)
	}
}

// brokenAfter is an output that fails once it has taken so many writes.
type brokenAfter int

func (w *brokenAfter) Write(p []byte) (int, error) {
	*w--
	if *w < 0 {
		return 0, io.ErrClosedPipe
	}
	return len(p), nil
}

func TestAFailureToReadOrWriteEndsTheBrain(t *testing.T) {
	out := brokenAfter(1)
	in := strings.NewReader(strings.ReplaceAll("INFO show_detail 1;"+endless, ";", "\n"))
	if err := Serve(in, bufio.NewWriter(&out), codes); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing: %v", err)
	}
	if err := Serve(iotest.ErrReader(io.ErrNoProgress), bufio.NewWriter(io.Discard), codes); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("reading: %v", err)
	}
}
