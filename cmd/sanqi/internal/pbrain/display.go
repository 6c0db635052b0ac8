package pbrain

import (
	"fmt"
	"strconv"
	"time"

	"sanqi/rules/gomoku/engine"
)

// The bits of INFO show_detail. The first Yixin-Board asks for the marks, and would take
// a line of the other kind for a move. Its fork asks for both.
const (
	showMarks   = 1 // the best moves, marked on the board
	showChances = 2 // each one's chance of winning, written on its point
)

// A display tells the manager of one search.
type display struct {
	*brain
	began time.Time
}

func (b *brain) newDisplay() display { return display{b, time.Now()} }

func (d display) showOne(r engine.Result) { d.show([]engine.Result{r}) }

// show tells what a running search has found so far, best first.
func (d display) show(found []engine.Result) {
	if d.detail == 0 {
		return
	}
	if d.detail&showMarks != 0 {
		d.mark(found)
	}
	if d.detail&showChances != 0 {
		d.label(found)
	}
	d.log(found[0])
	_ = d.flush() // a failure stops the search, and is returned after it
}

func (d display) mark(found []engine.Result) {
	d.say("MESSAGE REALTIME REFRESH")
	for i, r := range found {
		switch point := d.format(r.Move); {
		case r.WinIn < 0:
			d.say("MESSAGE REALTIME LOSE %s", point)
		case i > 0:
			d.say("MESSAGE REALTIME POS %s", point)
			d.say("MESSAGE REALTIME DONE %s", point)
		}
	}
	d.say("MESSAGE REALTIME VAL %d", found[0].Score)
	d.say("MESSAGE REALTIME PV %s", d.names(found[0].Line...))
	d.say("MESSAGE REALTIME BEST %s", d.format(found[0].Move))
}

// label gives all the moves the depth of the first, because the board wipes any label with less depth than the last.
func (d display) label(found []engine.Result) {
	for i, r := range found {
		d.say("INFO PV %d", i)
		d.say("INFO NUMPV %d", len(found))
		d.say("INFO DEPTH %d", found[0].Depth)
		d.say("INFO EVAL %s", evaluation(r))
		d.say("INFO WINRATE %.4f", r.Chance())
		d.say("INFO BESTLINE %s", d.format(r.Line...))
		d.say("INFO PV DONE")
	}
}

// evaluation writes a score, or +Mn or -Mn for a five that is n moves away.
func evaluation(r engine.Result) string {
	switch {
	case r.WinIn > 0:
		return fmt.Sprintf("+M%d", r.WinIn)
	case r.WinIn < 0:
		return fmt.Sprintf("-M%d", -r.WinIn)
	}
	return strconv.Itoa(r.Score)
}

// log writes a line for the manager's log. A search ends with one and with no marks,
// because after an undo the board already shows another position.
func (d display) log(r engine.Result) {
	text := fmt.Sprintf("depth %d score %d nodes %d time %d", r.Depth, r.Score, r.Nodes, time.Since(d.began).Milliseconds())
	if d.detail != 0 {
		text += " bestline " + d.names(r.Line...)
	}
	d.say("MESSAGE %s", text)
}

// logList ends a search for several moves, with a line for each.
func (d display) logList(found []engine.Result) {
	d.log(found[0])
	for i, r := range found {
		d.say("MESSAGE (%d) %s %.0f%% %s", i+1, evaluation(r), 100*r.Chance(), d.names(r.Line...))
	}
}
