package four

import (
	"math/rand/v2"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// Layouts holds each army's layout. One that is Absent has the zero Layout.
type Layouts [Armies]junqi.Layout

const noLayout = "-"

// ParseLayouts reads four layouts that are parted by spaces, with "-" for an army that is Absent.
func ParseLayouts(text string) (layouts Layouts, err error) {
	words := strings.SplitN(text, " ", len(layouts)+1)
	if len(words) != len(layouts) {
		return Layouts{}, diag.New("four.bad-start")
	}
	for a := range Armies {
		if words[a] == noLayout {
			continue
		}
		layouts[a], err = junqi.ParseLayout(words[a])
		if err != nil {
			return Layouts{}, diag.New("four.bad-layout", a.term(), err)
		}
	}
	return layouts, nil
}

// String returns l as ParseLayouts reads it.
func (l Layouts) String() string {
	words := make([]string, len(l))
	for a, layout := range l {
		words[a] = layout.String()
		if layout == (junqi.Layout{}) {
			words[a] = noLayout
		}
	}
	return strings.Join(words, " ")
}

// homes holds the square of its layout on which each of an army's pieces begins.
var homes = func() (homes []junqi.Square) {
	for square := range junqi.Square(ground.ArmSize) {
		if !square.IsCamp() {
			homes = append(homes, square)
		}
	}
	return homes
}()

func originOf(piece int) ground.Square {
	return ground.InArm(piece/junqi.Army, homes[piece%junqi.Army])
}

// Start begins a game of four armies, or of two. Its error is a *diag.Diagnostic.
func Start(rules Rules, layouts Layouts) (State, error) {
	s := State{rules: rules, layouts: &layouts, last: Event{Army: Nobody, Defender: Nobody}}
	present := 0
	for a, layout := range layouts {
		if layout == (junqi.Layout{}) {
			s.fates[a] = Absent
			continue
		}
		present++
		for i, home := range homes {
			piece := a*junqi.Army + i
			s.kinds[piece], _ = layout.At(home)
			s.public[piece], s.squares[piece] = junqi.AllowedInLayout(home), originOf(piece)
			s.board[s.squares[piece]] = uint8(piece + 1)
		}
	}
	if present != 2 && present != int(Armies) {
		return State{}, diag.New("four.bad-start")
	}
	s.settle(Red)
	return s, nil
}

// RandomStart begins a game of four armies, each from a junqi.RandomLayout.
func RandomStart(rules Rules, random *rand.Rand) State {
	var layouts Layouts
	for a := range layouts {
		layouts[a] = junqi.RandomLayout(random)
	}
	s, _ := Start(rules, layouts) // four layouts are always legal
	return s
}
