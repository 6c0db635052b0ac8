package jgs

import (
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

// This file checks what a replay says beside its moves. Only what a player decides is
// taken on trust: a resignation, leaving, an agreed draw, and how long a turn took.

// The causes for which an army is out.
const (
	flagFell  = 1
	hasNoMove = 2
	timeIsUp  = 3
	resigns   = 4
)

// The causes of the end of a game.
const (
	drawCause    = 2
	decidedCause = 4
)

// statedFates holds the causes that only the file can bring about.
var statedFates = map[byte]junqi.Fate{hasNoMove: junqi.NoMove, timeIsUp: junqi.OutOfTime, resigns: junqi.Resigned}

// checkEvent says why an event cannot be true. Its detail is a cause, or a count of missed turns.
func (r *Replay) checkEvent(kind byte, army junqi.Colour, detail byte) error {
	switch kind {
	case missedTurn:
		return r.checkMissedTurn(army, int(detail))
	case armyOut:
		return r.checkOut(army, detail)
	case gameEnd:
		return r.checkEnd(detail)
	}
	return nil
}

func (r *Replay) checkPlaying(army junqi.Colour) error {
	switch fate := r.state().Fates()[army]; {
	case r.ended():
		return diag.New("game.over")
	case fate != junqi.Playing:
		return diag.New("jgs.not-playing", army.Term())
	}
	return nil
}

func (r *Replay) checkTurn(army junqi.Colour) error {
	if err := r.checkPlaying(army); err != nil {
		return err
	}
	if turn := r.state().ToMove(); turn != army {
		return diag.New("jgs.out-of-turn", army.Term(), turn.Term())
	}
	return nil
}

func (r *Replay) checkMissedTurn(army junqi.Colour, count int) error {
	if err := r.checkTurn(army); err != nil {
		return err
	}
	if missed := r.missed[army] + 1; count != missed {
		return diag.New("jgs.false-count", army.Term(), count, missed)
	}
	return nil
}

func (r *Replay) checkOut(army junqi.Colour, cause byte) error {
	state := r.state()
	switch {
	case cause == flagFell && state.Fates()[army] != junqi.LostFlag:
		return diag.New("jgs.false-flag", army.Term())
	case cause == hasNoMove && state.CanMove(army):
		return diag.New("jgs.false-no-move", army.Term())
	case cause == timeIsUp:
		return r.checkTurn(army)
	case cause == hasNoMove, cause == resigns:
		return r.checkPlaying(army)
	}
	return nil
}

func (r *Replay) checkEnd(cause byte) error {
	result := r.Tree.Current().Result()
	isWon := result.Over && !result.Drawn
	switch {
	case cause == decidedCause && !isWon:
		return diag.New("jgs.false-win")
	case cause == drawCause && isWon:
		return diag.New("jgs.false-draw", r.state().Fates().Name(result.Winner))
	}
	return nil
}

// checkShownFlags checks the points at which a move's entry shows flags. Zeros show none.
func checkShownFlags(before junqi.State, last junqi.Event, places []byte) error {
	for ; len(places) > 0; places = places[2:] {
		if places[0] == 0 && places[1] == 0 {
			continue
		}
		p, err := readPoint(places)
		if err != nil {
			return err
		}
		if piece := before.At(p); piece == 0 || !last.ShowsFlag[piece.Colour()] || piece.Kind() != junqi.Flag {
			return diag.New("jgs.false-shown", p.String())
		}
	}
	return nil
}
