package app

import (
	"encoding/xml"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/postcard"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// randomGame returns the link of a timed game of at most so many moves. If it is not over by then, it is drawn.
func randomGame(t *testing.T, g *page.Game, moves int) nav.Route {
	t.Helper()
	part, _ := g.NewSheetPart(nil, "")
	start, err := part.Start()
	savedtest.Check(t, err)
	tree, random := game.NewTree(start), rand.New(rand.NewPCG(1, 2))
	for !tree.Current().Result().Over {
		legal := tree.Current().State().Moves()
		if tree.Current().Ply() == moves {
			legal = []string{game.AgreedDraw}
		}
		savedtest.Check(t, tree.Play(legal[random.IntN(len(legal))]))
	}
	rule, position := g.Rules.WriteStart(start)
	levels := "0" + strings.Repeat(".1", len(g.Rules.Seating(start).Sides)-1)
	return nav.To(g.Path(page.Play)).With("rule", rule).With("start", position).With("levels", levels).With("clock", "10+5").With("uid", "abc").With("moves", tree.String())
}

func TestEveryShorterLinkOpensTheSameGame(t *testing.T) {
	for _, g := range games {
		savedtest.Device(g.Rules)
		whole := savedtest.Follow(t, g.Rules, randomGame(t, g, 120).With("first", "Mei"))
		links := whole.ShorterLinks("/")
		if len(links) != 3 || links[1].Get("first") != "Mei" || links[2].Get("first") != "" {
			t.Fatalf("%s has the links %v", g.Rules.Name, links)
		}
		for _, link := range links {
			opened := savedtest.Follow(t, g.Rules, link)
			if savedtest.Text(opened) != savedtest.Text(whole) || opened.PlayedWith() != whole.PlayedWith() || !opened.Players().HasComputer() {
				t.Errorf("%s opens as %s", link, opened.Link("/"))
			}
			opened.Keep()
		}
		if listed := savedtest.List(); len(listed) != 1 {
			t.Errorf("the links of one game of %s are kept as %d", g.Rules.Name, len(listed))
		}
	}
}

// Pictures that have been sent hold such numbers, so this one must never be changed to suit the code.
func TestPackedMovesKeepTheirMeaningAndADamagedNumberIsRefused(t *testing.T) {
	const moves, packed = "h8.i9.CaGk.i7.resign-1.B2.a1", "12681991164648945898303462841880294250609091165382489"
	rules, link := gomoku.Definition(), nav.To("/").With("start", "15")
	savedtest.Device(rules)
	if got := savedtest.Follow(t, rules, link.With("moves", moves)).ShorterLinks("/")[1].Get("packed"); got != packed {
		t.Errorf("the moves are packed as %s", got)
	}
	if got := savedtest.Text(savedtest.Follow(t, rules, link.With("packed", packed))); got != moves {
		t.Errorf("the number opens as %s", got)
	}
	damaged := []string{"x", "-" + packed, "0", packed + "1", strings.Repeat("9", 9000)}
	for cut := 1; cut < len(packed); cut++ {
		damaged = append(damaged, packed[:cut])
	}
	for _, number := range damaged {
		if g, err := saved.FromRoute(rules, link.With("packed", number)); g != nil || err == nil {
			t.Errorf("%.40s opens", number)
		}
	}
}

// textsOf returns all the texts of an SVG document, which must be well formed.
func textsOf(t *testing.T, svg string) (texts []string) {
	t.Helper()
	savedtest.Check(t, xml.Unmarshal([]byte(svg), new(struct{})))
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	return texts
}

func TestEveryGameHasAPictureInWhichNamesStayTextAndFit(t *testing.T) {
	nav.UseMemory("#/")
	const name, besideTheCode = "</text>&<b>", 640
	measure := func(text, _ string) float64 { return 15 * float64(len([]rune(text))) }
	for _, g := range games {
		for first, want := range map[string]string{name + "\x01": name, strings.Repeat("长", 300): "长长…"} {
			savedtest.Device(g.Rules)
			played := savedtest.Follow(t, g.Rules, randomGame(t, g, 60).With("first", first))
			for _, l := range i18n.Languages() {
				svg, link := postcard.OfGame(page.Visit{L: l, Game: g}, played, played.End(), 0).Draw(l, measure)
				texts := textsOf(t, svg)
				hasName := slices.ContainsFunc(texts, func(text string) bool { return strings.HasSuffix(text, want) && measure(text, "") < besideTheCode })
				if !hasName || !slices.Contains(texts, g.Outcome(l, played.End().View(), played.Result())) || link.IsStandIn {
					t.Errorf("%s in %s leads to %s, and says %q", g.Rules.Name, l, link.Address, texts)
				}
			}
		}
	}
}

func TestAGameThatNoCodeHoldsSaysSo(t *testing.T) {
	nav.UseMemory("#/")
	g := page.Named(games, "gomoku")
	savedtest.Device(g.Rules)
	record := savedtest.Follow(t, g.Rules, nav.To("/").With("moves", "h8.C"+strings.Repeat("aGkh", 600)))
	card := postcard.OfGame(page.Visit{L: i18n.English, Game: g}, record, record.End(), game.Nobody)
	svg, link := card.Draw(i18n.English, func(string, string) float64 { return 1 })
	if !link.IsStandIn || !strings.HasSuffix(link.Address, "#/gomoku/new") || !slices.Contains(textsOf(t, svg), "Scan to play") || !strings.Contains(card.Address, "moves=h8.C") {
		t.Errorf("the code leads to %s, and %.60s is copied", link.Address, card.Address)
	}
}
