package remote_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// swapRanks exchanges neighbouring ranks, which move alike. Some collisions tell them apart, and most do not.
var swapRanks = strings.NewReplacer("C", "D", "D", "C", "E", "F", "F", "E").Replace

// attack makes a move that likes to collide, and otherwise to come near the middle.
func (p *person) attack() {
	v := p.at().Current().View().(junqi.View)
	best, most := "", -1
	for _, m := range v.Moves() {
		worth := p.random.IntN(10)
		if _, attacks := v.At(m.To); attacks {
			worth += 8
		}
		if worth > most {
			best, most = m.String(), worth
		}
	}
	p.party.play(best)
}

// A twin is one of two games that differ only in Bo's army, with what has been sent to those who may not see that.
type twin struct {
	*party
	others []*person
}

func newTwin(t *testing.T, p plan, rearrange func(string) string) twin {
	w, _ := invite(t, p)
	watcher, bo := w.visit(), w.visit()
	bo.layout = rearrange(bo.layout)
	bo.join(1)
	for w.holder().Status().Round == 0 {
		w.visit().join(remote.AnySeat)
	}
	others := []*person{watcher}
	for _, other := range w.people[3:] {
		if other.seen().SeesAs[other.status().Seat] != 1 {
			others = append(others, other)
		}
	}
	return twin{w, others}
}

// views returns what the rules let the others know now.
func (w twin) views() (views []game.View) {
	for _, p := range w.others {
		views = append(views, p.at().Current().View())
	}
	return views
}

// takeTexts returns what the others can read of all that has been sent since it was last called.
func (w twin) takeTexts() (texts []string) {
	for _, p := range w.others {
		for _, m := range w.Relay.Log {
			if text := p.guest().OpenNews(m.Payload); text != "" {
				texts = append(texts, text)
			}
		}
	}
	w.Relay.Log = nil
	return texts
}

func TestNothingSentDependsOnWhatASeatMayNotKnow(t *testing.T) {
	for _, p := range []plan{junqiOn(junqi.Two, junqi.Hidden), junqiOn(junqi.Four, junqi.Hidden), junqiOn(junqi.Four, junqi.Partners)} {
		texts, collisions := 0, 0
		for p.seed = range uint64(2) {
			first, firstViews, _ := overhear(t, p.timed(time.Hour), func(layout string) string { return layout })
			second, secondViews, collided := overhear(t, p.timed(time.Hour), swapRanks)
			for ply := range first {
				if collided[ply] && !reflect.DeepEqual(firstViews[ply], secondViews[ply]) {
					break // play has told the armies apart
				}
				if !reflect.DeepEqual(first[ply], second[ply]) {
					t.Fatalf("move %d tells the twins apart:\n%s\n%s", ply, first[ply], second[ply])
				}
				texts += len(first[ply])
				if collided[ply] {
					collisions++
				}
			}
		}
		if texts < 100 || collisions < 5 {
			t.Errorf("%s: only %d texts and %d collisions were compared", p.rules.Name, texts, collisions)
		}
	}
}

// overhear returns, for the start and each of the first moves, what the others were sent and may know, and whether it was a collision.
func overhear(t *testing.T, p plan, rearrange func(string) string) (texts [][]string, views [][]game.View, collided []bool) {
	w := newTwin(t, p, rearrange)
	for range 24 {
		w.Advance(second)
		v := w.others[0].at().Current().View().(junqi.View)
		texts, views, collided = append(texts, w.takeTexts()), append(views, w.views()), append(collided, v.Last.Collided())
		w.toAct().attack()
	}
	return texts, views, collided
}

func TestOnlyItsOwnKeyOpensWhatAGuestIsSent(t *testing.T) {
	w, _, bo := begin(t, junqiOn(junqi.Two, junqi.Hidden))
	watcher := w.visit().guest()
	for _, m := range w.Relay.Log {
		isOthers := m.Topic != watcher.ToGuest() && m.Topic != watcher.ToTable()
		if isOthers && watcher.OpenNews(m.Payload)+watcher.OpenPoll(m.Payload) != "" || strings.Contains(string(m.Payload), "protocol") {
			t.Fatalf("a message on %s can be read", m.Topic)
		}
	}
	if !strings.Contains(w.lastNews(bo), `"seat":1`) {
		t.Errorf("Bo reads %q", w.lastNews(bo))
	}
}

func TestTheHolderExportsNoArmyBeforeTheEnd(t *testing.T) {
	w, ann := invite(t, junqiOn(junqi.Two, junqi.Hidden))
	empty := string(savedtest.Backup(t))
	bo := w.visit().join(1)
	for range 4 {
		w.toAct().attack()
	}
	for _, p := range w.people {
		games := p.games()
		if backup := string(savedtest.Backup(t)); backup != empty || len(games) > 0 || !strings.Contains(empty, `"documents":{}`) {
			t.Errorf("%s has the games %v and the backup %s", p.name, games, backup)
		}
	}
	bo.do(resign)
	ann.Use()
	if backup := string(savedtest.Backup(t)); !strings.Contains(backup, "game."+ann.status().Finished) || strings.Contains(backup, "private") {
		t.Errorf("the backup is %s", backup)
	}
}
