package playing

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// losses are one army's fallen pieces, as far as the viewer knows them.
type losses struct {
	colour  junqi.Colour
	total   int
	known   [junqi.Kinds]int
	unknown []junqi.KindSet // what each of the others can be, by its highest rank
}

func (d *Display) losses(colour junqi.Colour) losses {
	lost := losses{colour: colour}
	for _, p := range d.View.Pieces {
		switch kind, single := p.Kinds.Single(); {
		case p.Colour != colour || !p.Fallen():
		case single:
			lost.total++
			lost.known[kind]++
		default:
			lost.total++
			lost.unknown = append(lost.unknown, p.Kinds)
		}
	}
	highest := func(i int) junqi.KindSet { return lost.unknown[i] & -lost.unknown[i] }
	sort.SliceStable(lost.unknown, func(i, j int) bool { return highest(i) < highest(j) })
	return lost
}

// byImportance is the order in which the fallen are listed, since a card has room for few.
var byImportance = [...]junqi.Kind{
	junqi.Flag, junqi.Marshal, junqi.General, junqi.MajorGeneral, junqi.Bomb, junqi.Brigadier,
	junqi.Colonel, junqi.Mine, junqi.Engineer, junqi.Major, junqi.Captain, junqi.Lieutenant,
}

// A heap is the fallen pieces that look alike.
type heap struct {
	tile, name string
	count      int
}

// heaps sorts the fallen. With proofs, the unknown ones are sorted by what they can be.
func (lost losses) heaps(l i18n.Lang, proofs bool) (heaps []heap) {
	for _, kind := range byImportance {
		if lost.known[kind] > 0 {
			heaps = append(heaps, heap{look.Tile(l, kind, lost.colour), look.PieceName(l, kind), lost.known[kind]})
		}
	}
	for _, kinds := range lost.unknown {
		name := l.T("fallen.unknown")
		if proofs {
			name = longKinds(l, kinds)
		}
		if i := slices.IndexFunc(heaps, func(h heap) bool { return h.name == name }); i >= 0 {
			heaps[i].count++
		} else {
			heaps = append(heaps, heap{look.TileBack(lost.colour), name, 1})
		}
	}
	return heaps
}

func (h heap) words(l i18n.Lang) string {
	if h.count == 1 {
		return h.name
	}
	return l.T("fallen.several", h.name, h.count)
}

func (lost losses) sentence(l i18n.Lang) string {
	if lost.total == 0 {
		return l.T("fallen.none", look.Army(l, lost.colour))
	}
	return l.T("playing.lost", lost.total, look.Army(l, lost.colour))
}

// Fallen lists an army's fallen pieces, as far as the viewer knows them.
func (d *Display) Fallen(l i18n.Lang, colour junqi.Colour) string {
	var names []string
	for _, h := range d.losses(colour).heaps(l, false) {
		names = append(names, h.words(l))
	}
	return strings.Join(names, l.T("playing.comma"))
}

func (lost losses) number() string { return "−" + strconv.Itoa(lost.total) }

// tiles returns the markup of the fallen pieces, for a seat's card.
func (lost losses) tiles(l i18n.Lang) string {
	var tiles strings.Builder
	for _, h := range lost.heaps(l, false) {
		tiles.WriteString(strings.Repeat(h.tile, h.count))
	}
	return `<span class="fallen-tiles">` + tiles.String() + `</span>`
}

// spokenLosses says all that a seat's card shows of the fallen.
func (d *Display) spokenLosses(l i18n.Lang, lost losses) string {
	return lost.number() + " " + l.T("fallen.list", lost.sentence(l), d.Fallen(l, lost.colour))
}

// seatNotes returns, for each seat's card, the number of its fallen pieces and as
// many of them as fit. A tap on it opens the whole list.
func (sel *Selection) seatNotes(l i18n.Lang, d *Display) []app.UI {
	notes := make([]app.UI, len(d.View.Seats()))
	for seat, colour := range d.View.Seats() {
		lost := d.losses(colour)
		if lost.total == 0 {
			continue
		}
		notes[seat] = &ui.Choice{
			Hook: "losses", Value: colour.String(), Class: "losses", Label: lost.number(),
			Picture: lost.tiles(l), Chosen: sel.counting,
			Spoken:   d.spokenLosses(l, lost),
			OnChoose: func(app.Context) { sel.touched = touched{counting: true} },
		}
	}
	return notes
}

// fallenDialog lists every army's fallen pieces by name, while the selection asks for that.
func (sel *Selection) fallenDialog(l i18n.Lang, d *Display) app.UI {
	content := func() (lists []app.UI) {
		for _, colour := range d.View.Seats() {
			lost, rows := d.losses(colour), ""
			for _, h := range lost.heaps(l, d.Proofs) {
				rows += "<li>" + h.tile + h.words(l) + "</li>"
			}
			lists = append(lists, app.H3().Text(lost.sentence(l)), app.Raw(`<ul class="fallen" data-fallen="`+colour.String()+`">`+rows+"</ul>"))
		}
		return lists
	}
	return ui.When(sel.counting, func() app.UI {
		return &ui.Dialog{L: l, Title: l.T("fallen.title"), OnClose: func(app.Context) { sel.Release() }, Content: content}
	})
}
