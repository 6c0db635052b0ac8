package board

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

func emptyView(size int) View {
	v := View{Cols: size, Rows: size, Pieces: make([]Piece, size*size)}
	for i := range v.Pieces {
		v.Pieces[i] = Piece{Code: ".", Spoken: "empty"}
	}
	return v
}

func rendered(b *Board) string {
	tester := app.NewServerTester(b)
	defer tester.Close()
	return app.HTMLString(b)
}

func TestABoardFollowsItsSettings(t *testing.T) {
	store.Use(store.Memory{})
	for _, step := range []struct {
		off  store.DefaultOn
		want string
	}{{"", "board aimed"}, {ShowCoordinates, "board bare aimed"}, {ConfirmTouch, "board bare"}} {
		step.off.SetOn(false)
		page := rendered(&Board{View: emptyView(2), Aimed: true, OnPick: func(app.Context, game.Point) {}})
		if !strings.Contains(page, `class="`+step.want+`"`) {
			t.Errorf("without %q the board is not %q:\n%s", step.off, step.want, page)
		}
	}
}

func TestALabelStaysTextOnTheBoard(t *testing.T) {
	store.Use(store.Memory{})
	v := emptyView(1)
	v.SetLabel(game.Point{}, `"><b>`)
	v.SetBadge(game.Point{}, `<u>&`)
	want := `aria-label="a1, empty, &#34;&gt;&lt;b&gt; &lt;u&gt;&amp;"><span>&#34;&gt;&lt;b&gt;</span><small>&lt;u&gt;&amp;</small>`
	if page := rendered(&Board{View: v}); !strings.Contains(page, want) {
		t.Errorf("the board lacks %s:\n%s", want, page)
	}
}
