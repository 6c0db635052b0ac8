package friends_test

import (
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/junqi"
	"sanqi/app/internal/games/tomek"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// twoAtGomoku returns Mei, who has invited and is Black, and her guest, after some moves.
func twoAtGomoku(t *testing.T, moves string, fill ...func(*newgame.Form)) (host, guest *person) {
	host = invite(t, gomoku.Game, fill...)
	host.do(func() { host.SetName("Mei") })
	guest = host.joined()
	takeTurns(host, guest, moves)
	return host, guest
}

func TestEachIsToldTheGameFromTheirOwnSide(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8 h9")
	watcher := host.guest()
	host.want(host.status().Sentence, "Your move (Black)")
	guest.want(guest.status().Sentence, "Black to move: Mei")
	watcher.want(watcher.cards(), "Mei connected To move, White connected")
	guest.move("a1")
	guest.want(guest.reply(), "It is not your turn.")

	takeTurns(host, guest, "i8 i9 j8 j9 k8 k9 l8")
	host.want(host.ending(), "You won! Five in a row")
	guest.want(guest.ending(), "You lost Five in a row · Mei won")
	for _, p := range []*person{host, guest, watcher} {
		p.device.Use()
		listed, _ := saved.List(9)
		if len(listed) != 1 || listed[0].ID != p.Status.Finished || listed[0].Game.End().Ply() != 9 {
			t.Fatalf("My games has %v", listed)
		}
		if side, ok := listed[0].Game.OwnSide(); ok == (p == watcher) || ok && (side == game.First) != (p == host) {
			t.Errorf("My games takes the user's side for %v, %v", side, ok)
		}
	}

	guest.do(guest.Play.Undo) // which only looks
	guest.move("l8")
	guest.want(guest.reply(), "The game is over. Open its review to try other moves.")
}

func TestAMoveIsShownAsWaitingUntilItArrives(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8")
	host.network.Relay.Stop()
	guest.wait(time.Second)
	guest.move("h9")
	if got, want := guest.status(), (play.Status{
		Sentence: "Waiting for the table…", Detail: "Your move h9 is waiting to arrive.", Warning: "The connection is lost. Still trying…",
	}); got != want {
		t.Errorf("got %+v", got)
	}
	guest.move("a1")
	guest.want(guest.reply(), "One moment: the table has not answered you yet.")
	host.network.Relay.Start()
	host.wait(3 * time.Second)
	host.want(host.status().Detail, "Move 2: White, h9")
	guest.want(guest.reply()+guest.status().Warning, "")
}

func TestATakeBackNeedsConsentAndItsAnswerIsTold(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8 h9 i8")
	guest.do(guest.Play.Undo)
	guest.want(guest.status().Detail, "You have asked to take a move back, and wait for the answer.")
	host.want(host.Play.TakeBackQuestion(english), "White asks to go back, and to play on from move 2.")
	host.do(host.Play.Client.Decline)
	guest.want(guest.reply(), "The take-back is declined. The move stands.")

	guest.do(guest.Play.Undo)
	guest.do(guest.Play.Withdraw)
	if guest.reply() != "" || host.Play.Client.Asked() != nil {
		t.Error("a request that was withdrawn is still told of")
	}

	guest.do(guest.Play.Undo)
	host.do(func() { host.Play.Client.Agree(0) })
	guest.want(guest.reply()+guest.status().Detail, "Move 1: Black, h8")
}

func TestADrawNeedsConsentAndResigningASecondWord(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8")
	guest.do(guest.Play.OfferDraw)
	host.do(host.Play.Client.Decline)
	guest.want(guest.reply(), "The draw is declined. The game goes on.")
	host.do(host.Play.AskToResign)
	if !host.Play.Resigning || guest.Play.Client.Snapshot().IsOver() {
		t.Fatal("one tap has ended the game")
	}
	host.do(host.Play.Resign)
	guest.want(guest.ending(), "You won! Black resigned · You beat Mei")
}

func TestTheBoardGivesNoAdviceUntilTheEnd(t *testing.T) {
	host := invite(t, tomek.Game)
	guest := host.joined()
	for _, p := range []*person{host, guest, host.guest()} {
		p.do(func() { store.Setting("show.values").SetOn(true) })
		if p.scene().Advises {
			t.Error("the values are shown")
		}
	}
	host.do(host.Play.Resign)
	guest.Play.Client.Show(guest.Play.Client.Snapshot().History.Start())
	if !guest.scene().Advises {
		t.Error("the values are not shown after the end")
	}
}

func TestTheHostGivesUpOnlyASeatThatIsStillAway(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8", func(f *newgame.Form) { f.Clock.Kind = "3+2" })
	guest.device.Sleep()
	host.wait(10 * time.Minute)
	host.want(host.status().Warning, "White is away. The game waits.")
	host.want(host.cards(), "You, White away Away")
	host.do(func() { host.AskToGiveUp(1) })
	guest.device.Wake()
	host.wait(4 * time.Second)
	if host.GivingUp != game.Nobody || guest.Play.Client.TimeLeft(1) < 170*time.Second {
		t.Fatalf("the question stands, or the guest has only %v", guest.Play.Client.TimeLeft(1))
	}

	guest.do(guest.Stop)
	host.do(func() { host.AskToGiveUp(1) })
	for range 2 {
		host.do(host.GiveUp)
	}
	host.want(host.cards(), "You, Beginner Thinking")
	guest = guest.open(guest.device, guest.address)
	guest.want(guest.reply(), "You were away, and your seat was given to the computer.")
}

func TestTheNewerTabTakesTheTableAndTheOlderCanTakeItBack(t *testing.T) {
	older, guest := twoAtGomoku(t, "h8")
	newer := older.open(older.device, older.address)
	guest.move("h9")
	older.want(string(older.Status.Trouble), string(remote.OtherTab))
	older.do(older.Reopen)
	older.wait(2 * time.Second)
	older.move("i8")
	guest.want(guest.status().Detail, "Move 3: Black, i8")
	newer.want(string(newer.Status.Trouble), string(remote.OtherTab))
}

func TestARematchThatCannotStartSaysWhy(t *testing.T) {
	host, guest := twoAtGomoku(t, "h8")
	guest.do(guest.Play.Resign)
	host.do(host.Stop)
	guest.do(guest.Rematch)
	guest.want(guest.reply(), "Somebody is away. The rematch can start when they are back.")
	guest.do(guest.Play.Dismiss)
	guest.want(guest.reply(), "")
}

func TestAGuessCanBeNotedWhileAFriendThinks(t *testing.T) {
	guest := invite(t, junqi.TwoArmies).joined()
	guest.want(guest.status().Detail, "Red moves first.")
	dialog := screentest.Of(t, func() app.UI { return guest.scene().Dialog })
	guest.Play.PickWhileWaiting(guest.scene(), screentest.Point("a7"))
	guest.want(guest.reply(), "It is not your turn.")
	dialog.WantCount("dialog", 0)
	guest.Play.PickWhileWaiting(guest.scene(), screentest.Point("a6"))
	guest.want(guest.reply(), "")
	dialog.WantContains("dialog h2", "a6")
	dialog.WantCount(".odds", 0) // which would be help
}

func TestTheReviewLeadsBackToTheTable(t *testing.T) {
	for g, move := range map[*page.Game]string{gomoku.Game: "h8", junqi.TwoArmies: "a6-b5"} {
		host := invite(t, g)
		guest := host.joined()
		host.move(move)
		host.do(host.Play.Resign)
		for _, p := range []*person{host, guest} {
			p.device.Use()
			screentest.Open(t, g, p.Review().String()).WantAttr(`[data-action="leave"]`, "href", p.address)
		}
	}
}
