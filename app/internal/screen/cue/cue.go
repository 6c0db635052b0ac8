// Package cue decides which sounds go with what happens in a game, and when a
// move is played on its board. It goes by what every seat may know, since a sound
// is heard across the table.
package cue

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui/board"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// endingPause parts the sound of the last move from that of the ending.
const endingPause = 120 * time.Millisecond

// A Moment is what a screen is about to show.
type Moment struct {
	Branch  movelist.Branch // another one is another game
	Board   *board.Board
	Refusal string // why the last thing that the user tried was refused, or ""
	Solved  bool   // the user has won a task, although the game goes on

	Players  table.Players // nil in a study
	Here     []game.Seat   // of the people at the device
	Covered  bool
	Secret   bool // people at the device keep secrets from each other
	Skipping bool // the moves come too fast to be seen or heard
}

// A cue is a sound, and how long from now it is due.
type cue struct {
	sound sound.Sound
	after time.Duration
}

// A Follower is shown each Moment of one screen, and makes the sounds of what is
// new in it. The first Moment of a game is silent. The zero Follower is ready for use.
type Follower struct {
	branch  movelist.Branch
	at      game.Position
	ending  game.Position // the last that has been heard of
	refusal string
	covered bool
	unseen  bool // the move was made under a cover, and has not been played on the board

	wait      time.Duration // of the move that led to at
	seenUntil time.Time     // when that move will have been seen
}

// Play makes the sounds of a Moment, and times its board's Motion. Call it from
// Render, once the board has its OnPick.
func (f *Follower) Play(now Moment) {
	sound.Prepare()
	for _, c := range f.follow(now, time.Now()) {
		sound.PlayAfter(c.after, c.sound)
	}
}

func (f *Follower) follow(now Moment, clock time.Time) (cues []cue) {
	at, motion := now.Branch.Current(), &now.Board.View.Motion
	if now.Branch != f.branch {
		*f = Follower{branch: now.Branch, at: at, ending: now.Branch.End(), refusal: now.Refusal, covered: now.Covered}
	}
	if now.Skipping {
		motion.Path = nil
	}
	if !at.SameMoves(f.at) {
		cues = f.arrive(now, clock)
	}
	motion.Wait = f.wait
	if f.covered && !now.Covered {
		motion.Unseen, f.unseen = f.unseen, false
	}
	// Between people who keep secrets, a refusal would tell the other that a piece cannot move.
	if now.Refusal != f.refusal && now.Refusal != "" && !now.Secret {
		cues = append(cues, cue{sound.Refused, 0})
	}
	f.at, f.refusal, f.covered = at, now.Refusal, now.Covered
	if pick := now.Board.OnPick; pick != nil {
		now.Board.OnPick = func(ctx app.Context, p game.Point) {
			f.refusal = "" // the same refusal sounds again
			pick(ctx, p)
		}
	}
	return cues
}

// arrive follows a change of position. Only a step forward is heard.
func (f *Follower) arrive(now Moment, clock time.Time) (cues []cue) {
	at, motion := now.Branch.Current(), now.Board.View.Motion
	f.wait, f.unseen = 0, false
	if !at.Before().SameMoves(f.at) && (motion.Previous == nil || !at.Before().Before().SameMoves(f.at)) {
		f.seenUntil = clock
		return nil
	}
	if !at.Declared() && now.isComputer(at.Mover()) && !now.isComputer(f.at.Mover()) {
		f.wait = max(0, f.seenUntil.Sub(clock))
	}
	motion.Wait, f.unseen = f.wait, now.Covered
	var done time.Duration
	for _, move := range motion.Since(f.at.Ply()) {
		if len(move.Path) > 0 {
			cues, done = append(cues, cueOf(&move)), move.Wait+move.Duration()
		}
	}
	f.seenUntil = clock.Add(done)
	if (at.Result().Over || now.Solved) && !at.SameMoves(f.ending) {
		f.ending = at
		cues = append(cues, cue{endingOf(now), done + endingPause})
	}
	return cues
}

func (now Moment) isComputer(seat game.Seat) bool {
	return seat != game.Nobody && now.Players != nil && now.Players[seat].IsComputer()
}

func cueOf(move *board.Motion) cue {
	c := cue{sound.Stone, move.Wait + move.Arrival()}
	if move.Collides() {
		c.sound = sound.Capture
	} else if move.Travels() {
		c.sound = sound.Move
	}
	return c
}

// endingOf takes the side of the people at the device: it is a loss only if there are some, and none has won.
func endingOf(now Moment) sound.Sound {
	at := now.Branch.Current()
	result, sides := at.Result(), at.Seating().Sides
	won := func(seat game.Seat) bool { return sides[seat] == result.Winner }
	switch {
	case now.Solved:
		return sound.Win
	case result.Drawn:
		return sound.Draw
	case len(now.Here) == 0, slices.ContainsFunc(now.Here, won):
		return sound.Win
	}
	return sound.Loss
}
