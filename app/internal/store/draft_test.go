package store

import (
	"maps"
	"strconv"
	"strings"
	"testing"
)

const work Draft = "work"

// A browser has tabs, each of which is its Session. One page runs at a time.
type browser struct {
	*disk
	local Memory
	t     *testing.T
}

func newBrowser(t *testing.T) browser { return browser{&disk{Memory: Memory{}}, Memory{}, t} }

// load starts a page in a tab. All that was stored before is then a while ago.
func (b browser) load(session Memory) Memory {
	for key, text := range b.Memory {
		_, rest, _ := strings.Cut(text, "\n")
		if dateOf(text) > 0 && group(key) != "" {
			b.Memory[key] = dateLine(dateOf(text)-1000) + rest
		}
	}
	Start(Host{Backend: b.disk, Local: b.local, Session: session, Queued: Flush, Kept: func() {}})
	keys, _ := b.local.Keys("")
	QueueSetAside(keys)
	OpenTab()
	if !b.blocked {
		RemoveOldDrafts()
	}
	return session
}

// show goes back to a tab whose page is still there.
func (b browser) show(session Memory) { host.Session, tab = session, session[nameKey] }

func (b browser) reload(session Memory) {
	b.show(session)
	CloseTab()
	b.load(session)
}

func (b browser) want(text string) {
	b.t.Helper()
	if got := work.Get(); got != text {
		b.t.Errorf("the draft is %q, want %q", got, text)
	}
}

func TestATabKeepsTheDraftThatItOnlyLookedAt(t *testing.T) {
	for _, before := range []string{"", "two\nlines"} {
		b := newBrowser(t)
		first := b.load(Memory{})
		if before != "" {
			work.Set(before)
		}
		second := b.load(Memory{})
		b.want(before)
		b.reload(first)
		work.Set("changed")
		b.reload(second)
		b.want(before)
		b.load(Memory{})
		b.want("changed")
	}
}

func TestADuplicateBeginsWithItsOriginalsDraftAndLeavesItAlone(t *testing.T) {
	b := newBrowser(t)
	original := b.load(Memory{})
	work.Set("original")
	b.load(Memory{})
	work.Set("newer")
	duplicate := b.load(maps.Clone(original))
	b.want("original")
	work.Set("duplicate")
	b.reload(original)
	b.want("original")
	b.reload(duplicate)
	b.want("duplicate")
}

func TestATabThatWasKilledFindsItsDraft(t *testing.T) {
	b := newBrowser(t)
	killed := b.load(Memory{})
	work.Set("mine")
	b.load(Memory{})
	work.Set("newer")
	b.load(killed)
	b.load(killed)
	b.want("mine")
}

func TestOnlyTheDraftsOfClosedTabsGiveWay(t *testing.T) {
	b := newBrowser(t)
	first := b.load(Memory{})
	work.Set("first")
	const open = 3 * closedTabsKept
	for i := range open + 2*mostOpen {
		b.load(Memory{})
		work.Set(strconv.Itoa(i))
		if i >= open {
			CloseTab()
		}
	}
	b.load(Memory{})
	if keys, _ := b.List(work.prefix()); len(keys) != 1+open+mostOpen+closedTabsKept {
		t.Errorf("%d drafts are kept at first", len(keys))
	}
	left, _ := b.List(leftPrefix)
	for _, key := range left {
		b.Memory[key] = dateLine(dateOf(b.Memory[key]) - awayFor.Milliseconds())
	}
	b.reload(first)
	b.want("first")
	if keys, _ := b.List(work.prefix()); len(keys) != 1+open+closedTabsKept {
		t.Errorf("%d drafts are kept", len(keys))
	}
}

func TestTheDraftsOfKilledTabsAreBounded(t *testing.T) {
	b := newBrowser(t)
	for range 2 * mostOpen {
		b.load(Memory{})
		work.Set(work.Get() + "x")
	}
	b.load(Memory{})
	if keys, _ := b.List(work.prefix()); len(keys) != mostOpen+closedTabsKept {
		t.Errorf("%d drafts are kept", len(keys))
	}
	b.want(strings.Repeat("x", 2*mostOpen))
}

func TestADraftThatWasEndedDoesNotGiveWayToAnotherTabs(t *testing.T) {
	b := newBrowser(t)
	first := b.load(Memory{})
	work.Set("")
	b.load(Memory{})
	work.Set("second")
	b.reload(first)
	b.want("")
}

func TestADraftThatCouldNotBeReadIsNotReplaced(t *testing.T) {
	b := newBrowser(t)
	first := b.load(Memory{})
	work.Set("mine")
	b.blocked = true
	b.reload(first)
	b.want("")
	b.blocked = false
	Retry()
	b.want("mine")
}

func TestDraftsOfEarlierReleasesOpen(t *testing.T) {
	b := newBrowser(t)
	b.Memory["sanqi.work"] = "shared"
	b.reload(b.load(Memory{}))
	b.want("shared")
	b.load(Memory{"sanqi.work": "in the session"})
	b.want("in the session")
	b.Memory[work.prefix()+"old"], b.Memory[work.prefix()+"new"] = dateLine(5000)+"older", dateLine(9000)+"newer"
	b.load(Memory{nameKey: "old"})
	b.want("older")
	b.load(Memory{})
	b.want("newer")
}

func TestErasingEndsEveryCopyOfADraftAndNoOther(t *testing.T) {
	b := newBrowser(t)
	other := b.load(Memory{})
	work.Set("other")
	copied := b.load(Memory{})
	work.Set("secret")
	b.load(Memory{})
	work.Erase(func(text string) bool { return text == "secret" })
	b.reload(copied)
	b.want("")
	b.reload(other)
	b.want("other")
	b.load(Memory{})
	b.want("")
}

func TestATabThatWentElsewhereFindsItsDraft(t *testing.T) {
	b := newBrowser(t)
	away := b.load(Memory{})
	work.Set("mine")
	CloseTab()
	for range 3 * closedTabsKept {
		b.load(Memory{})
		work.Set("newer")
		CloseTab()
	}
	b.load(away)
	b.want("mine")
}

func TestAStandInReplacesADraftOnlyOnceItIsChanged(t *testing.T) {
	for _, c := range []struct{ stored, set, want string }{
		{"mine", "stand-in", "mine"},
		{"mine", "", "mine"},
		{"mine", "changed", "changed"},
		{"", "stand-in", "stand-in"},
	} {
		b := newBrowser(t)
		first := b.load(Memory{})
		work.Set(c.stored)
		b.blocked = true
		b.reload(first)
		b.want("")
		work.StandIn("stand-in")
		work.Set(c.set)
		b.want(c.set)
		b.blocked = false
		Retry()
		b.want(c.want)
		b.reload(first)
		b.want(c.want)
	}
}

func TestADraftIsStillKnownWhenStorageStopsAnswering(t *testing.T) {
	b := newBrowser(t)
	b.load(Memory{})
	work.Set("mine")
	b.blocked = true
	b.want("mine")
}
