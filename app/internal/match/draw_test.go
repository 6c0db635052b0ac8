package match_test

import (
	"slices"
	"testing"

	"sanqi/app/internal/match"
	"sanqi/app/internal/match/matchtest"
	"sanqi/rules/game"
)

func TestADrawNeedsEveryOtherSeat(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	rules := matchtest.Rules(4, game.NothingHidden)
	m := play(t, host.Run(start(rules, person, person, computer, person)), "a1")
	if m.OfferDraw(); m.DrawAwaited() != nil || !m.Thinking() || m.DrawOfferedBy() != 1 {
		t.Fatal("the computer should be asked first")
	}
	host.Reply(game.AgreedDraw)
	m.AcceptDraw(1) // who was not asked
	if m.AcceptDraw(3); !slices.Equal(m.DrawAwaited(), []game.Seat{0}) {
		t.Fatalf("%v are awaited", m.DrawAwaited())
	}
	m.AcceptDraw(0)
	linked, _ := match.FromRoute(rules, m.Link("/"))
	for _, m := range []*match.Match{m, reload(t, rules, m.ID()), linked} {
		if r := m.Current().Result(); !r.Drawn || r.Reason != "result.agreed" || m.CanOfferDraw() {
			t.Errorf("got %+v", r)
		}
	}
}

func TestTheComputerAnswersADrawFromItsOwnView(t *testing.T) {
	emptyStore()
	var host matchtest.Host
	m := host.Run(start(hidden, person, computer))
	m.OfferDraw()
	if q := host.Last().Question; !q.Draw || q.View != (matchtest.View{For: 1}) || q.Level != computer.Level {
		t.Errorf("it is asked %+v", q)
	}
	if host.Reply("no"); !m.DrawDeclined() || m.CanOfferDraw() || !m.CanMove() {
		t.Error("after a refusal the user has to move")
	}
	if play(t, m, "a1"); m.DrawDeclined() || m.CanOfferDraw() {
		t.Error("it is the computer's turn")
	}
	if host.Reply("a1"); !m.CanOfferDraw() {
		t.Error("a draw may be offered again")
	}
}

func TestAnOfferThatIsWithdrawnCannotBeAccepted(t *testing.T) {
	for how, withdraw := range map[string]func(*match.Match){
		"move":    func(m *match.Match) { _ = m.Play("b1") },
		"stop":    (*match.Match).Pause,
		"hint":    func(m *match.Match) { m.AskForHint(9) },
		"players": func(m *match.Match) { _ = m.SetPlayers([]match.Player{person, person}) },
	} {
		emptyStore()
		var host matchtest.Host
		m := host.Run(start(open, person, computer))
		m.OfferDraw()
		asked := host.Last()
		withdraw(m)
		asked.Answer(game.AgreedDraw, nil)
		if host.Advance(second); m.Current().Result().Over || m.DrawOfferedBy() != game.Nobody || !m.CanOfferDraw() {
			t.Errorf("%s: got %s", how, movesOf(m))
		}
	}
}

func TestNoArmyIsInViewWhileAnotherPersonAnswers(t *testing.T) {
	emptyStore()
	m := start(hidden)
	m.Uncover(m.Current())
	m.OfferDraw()
	if m.Uncover(m.Current()); viewer(m.Current()) != game.Nobody {
		t.Error("the cover is off")
	}
	if m.DeclineDraw(); !m.Covered() {
		t.Error("the device has not been handed back")
	}
}
