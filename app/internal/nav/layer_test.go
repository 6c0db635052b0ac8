package nav

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// A browser is a History in which travels and calls for later take their time.
type browser struct {
	*Memory
	soon, trips, timers []func()
	link                func(string) bool
	open                []func() // for each open layer, the lowest first, what closes it
}

func openBrowser(fragments ...string) *browser {
	b := &browser{Memory: new(Memory)}
	for _, fragment := range fragments {
		b.Push(Entry{Fragment: fragment})
	}
	b.reload()
	return b
}

func (b *browser) reload() {
	b.open = nil
	Use(b)
	Watch(func() {})
}

func (b *browser) Travel(steps int)           { b.trips = append(b.trips, func() { b.Memory.Travel(steps) }) }
func (b *browser) OnLink(f func(string) bool) { b.link = f }

func (b *browser) After(d time.Duration, f func()) {
	if d == 0 {
		b.soon = append(b.soon, f)
	} else {
		b.timers = append(b.timers, f)
	}
}

func runAll(queue *[]func()) {
	for len(*queue) > 0 {
		next := (*queue)[0]
		*queue = (*queue)[1:]
		next()
	}
}

func (b *browser) wait() {
	runAll(&b.soon)
	runAll(&b.trips)
}

func (b *browser) openLayer() {
	below := len(b.open)
	b.open = append(b.open, OpenLayer(func() { b.open = b.open[:min(below, len(b.open))] }))
}

func (b *browser) closeLayers(keep int) {
	for len(b.open) > keep {
		last := len(b.open) - 1
		b.open[last]()
		b.open = b.open[:last]
	}
}

func (b *browser) enter(fragment string) {
	b.Push(Entry{Fragment: fragment})
	b.changed()
}

func (b *browser) want(t *testing.T, fragments string, open int) {
	t.Helper()
	b.wait()
	if got := strings.Join(b.Fragments, " "); got != fragments || len(b.open) != open || Current().String() != b.Fragment() {
		t.Fatalf("%s is shown with %d layers, in the history %s; want %d in %s", Current(), len(b.open), got, open, fragments)
	}
}

// The page acts without waiting for the browser. Whenever the user travels, the history must be
// the screens that were visited, with one entry for each open layer.
func TestBackClosesOneLayerAndOtherwiseLeavesTheScreen(t *testing.T) {
	for seed := range uint64(200) {
		random, b := rand.New(rand.NewPCG(seed, 1)), openBrowser("#/start")
		screens := []string{"#/start"}
		for step := range 60 {
			next := fmt.Sprint("#/", step)
			switch random.IntN(9) {
			case 0, 1:
				b.openLayer()
			case 2:
				b.closeLayers(len(b.open) - min(1, len(b.open)))
			case 3:
				Replace(Parse(next))
				screens[len(screens)-1] = next
			case 4:
				Go(Parse(next))
				b.closeLayers(0)
				screens = append(screens, next)
			case 5:
				runAll(&b.soon)
				if !b.link(next) {
					b.enter(next)
				}
				b.closeLayers(0)
				screens = append(screens, next)
			case 6:
				runAll(&b.soon)
			default:
				b.wait()
				open := len(b.open)
				b.Back()
				if open == 0 {
					screens = screens[:max(1, len(screens)-1)]
				}
				open = max(0, open-1)
				b.wait()
				last := len(screens) - 1
				want := slices.Concat(screens, slices.Repeat(screens[last:], open))
				copy(want[last:last+open], b.Fragments[last:]) // an entry gets the newest address when it is reached
				b.want(t, strings.Join(want, " "), open)
			}
		}
	}
}

func withTwoLayers() *browser {
	b := openBrowser("#/a")
	Go(To("/b"))
	MarkArrival()
	b.openLayer()
	b.openLayer()
	b.wait()
	return b
}

func TestALayerThatTakesAnothersPlaceTakesItsEntry(t *testing.T) {
	b := withTwoLayers()
	b.closeLayers(1)
	b.openLayer()
	runAll(&b.soon)
	if len(b.trips) > 0 {
		t.Error("the page travels")
	}
	b.want(t, "#/a #/b #/b #/b", 2)
}

func TestForwardOpensNothingAndBringsNoOldAddressBack(t *testing.T) {
	b := withTwoLayers()
	b.closeLayers(0)
	b.wait()
	ReplaceWithNote(Parse("#/b?new"), "note")
	b.Forward()
	b.want(t, "#/a #/b?new", 0)
	b.Back()
	b.Forward()
	b.Forward()
	b.want(t, "#/a #/b?new", 0)
	if Note() != "note" || b.Entry().Note != "note" {
		t.Errorf("the note is %q, in %v", Note(), b.Entry())
	}
}

func TestAReloadLeavesNoEntryOfALayer(t *testing.T) {
	b := withTwoLayers()
	Replace(Parse("#/b?new"))
	b.reload()
	b.want(t, "#/a #/b?new", 0)
}

func TestAJumpOutOfTheScreenClosesEveryLayer(t *testing.T) {
	b := withTwoLayers()
	b.Memory.Travel(-3)
	b.want(t, "#/a", 0)
}

func TestLeavePassesTheLayers(t *testing.T) {
	b := withTwoLayers()
	Leave(To("/"))
	b.closeLayers(0)
	b.want(t, "#/a", 0)
}

func TestBackAndForwardPassTheLayersBelowATypedAddress(t *testing.T) {
	b := withTwoLayers()
	b.enter("#/b?c")
	b.want(t, "#/a #/b #/b #/b #/b?c", 0)
	b.Back()
	b.want(t, "#/a #/b", 0)
	b.Forward()
	b.want(t, "#/a #/b #/b #/b #/b?c", 0)
}

func TestATabThatWasRestoredWithOnlyALayersEntryGoesOn(t *testing.T) {
	b := &browser{Memory: new(Memory)}
	b.Push(Entry{Fragment: "#/a", Depth: 1})
	b.reload()
	Go(To("/b"))
	b.wait()
	runAll(&b.timers)
	b.want(t, "#/a #/b", 0)
}

func TestAnAddressThatIsEnteredAsALayerClosesIsNotLeftAgain(t *testing.T) {
	b := openBrowser("#/start")
	b.openLayer()
	b.wait()
	b.closeLayers(0)
	runAll(&b.soon)
	b.enter("#/games")
	b.want(t, "#/start #/games", 0)
	b.Back()
	b.want(t, "#/start", 0)
}
