package remote_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
)

// longGame returns the moves of a game that is not over after so many.
func longGame(t *testing.T, start game.State, length int) *game.Tree {
	tree, random := game.NewTree(start), seeded(1, 1)
	for tries, quiet := 0, 0; tree.Current().Ply() < length; tries++ {
		state := tree.Current().State()
		moves := state.Moves()
		move := moves[random.IntN(len(moves))]
		next, _ := state.Play(move)
		collides := isCollision(next)
		switch {
		case tries > 50*length:
			t.Fatalf("the game ends after %d moves", tree.Current().Ply())
		case next.Result().Over || collides && quiet < 30: // the armies must last
		case collides:
			_, quiet = tree.Play(move), 0
		default:
			_, quiet = tree.Play(move), quiet+1
		}
	}
	return tree
}

func isCollision(state game.State) bool {
	s, isJunqi := state.(junqi.State)
	return isJunqi && s.View(junqi.Nobody).Last.Collided()
}

func TestALongGameFitsIntoPackets(t *testing.T) {
	fourArmies := junqiOn(junqi.Four, junqi.Hidden)
	fourArmies.hasSetUp = false
	for length, p := range map[int]plan{1000: fourArmies, 330: planOf(gomoku.Definition(), "freestyle", "19")} {
		t.Run(p.rules.Name, func(t *testing.T) {
			line := longGame(t, p.start, length+1)
			last := line.Current().Move()
			p.firstMoves = line.Current().Parent().LineTree()
			w, ann, bo := begin(t, p.timed(time.Hour))
			w.Advance(5 * second)
			w.play(last)
			w.wantLine(ann.line())

			bo.Kill()
			for key, text := range bo.Disk {
				bo.Disk[key] = strings.Replace(text, `"snapshots":`, `"lost":`, 1)
			}
			bo.load()
			if bo.seen() != nil {
				t.Fatal("Bo has not lost the game")
			}
			ann.crash()
			w.visit()
			w.Advance(5 * second)
			w.wantLine(ann.line())

			for _, player := range w.people {
				if player.at().Resigner() != game.Nobody {
					player.do(resign)
				}
			}
			w.Advance(5 * second)
			w.wantOneGameEach(1)
			for _, m := range w.Relay.Log {
				if size := len(m.Payload) + len(m.Topic) + 8; size > remote.LargestPacket {
					t.Fatalf("a packet has %d bytes", size)
				}
			}
		})
	}
}

func TestAGuestThatIsOutAndAwayIsSentOnlyTheEnd(t *testing.T) {
	w, ann, bo := begin(t, junqiOn(junqi.Four, junqi.Hidden))
	bo.do(resign)
	bo.here().Stop()
	w.Advance(0)
	last := w.lastNews(bo)
	ann.attack()
	if w.lastNews(bo) != last {
		t.Error("Bo is sent a move")
	}
	w.people[3].do(resign)
	ann.Kill()
	bo.load()
	w.Advance(0)
	w.wantOneGameEach(1)
}

func TestAFloodOfPollsGetsFewAnswers(t *testing.T) {
	w, _, _ := begin(t, junqiOn(junqi.Two, junqi.Hidden))
	watcher := w.visit()
	w.Relay.Log = nil
	for i := range int64(300) {
		text := fmt.Sprintf(`{"protocol":1,"count":%d}`, w.Now().UnixMilli()+1000+i)
		w.inject(watcher.guest().ToTable(), watcher.guest().SealPoll(text))
	}
	if answers := len(w.Relay.Log); answers > 200 {
		t.Errorf("there are %d answers", answers)
	}
	w.toAct().attack()
	w.wantLine(w.people[0].line())
}
