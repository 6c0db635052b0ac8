package layouts

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
)

func emptyLibrary() *library {
	store.Use(store.Memory{})
	return openLibrary("")
}

func names(entries []entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.name)
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

func TestSavingUnderANameReplacesButCanBeUndone(t *testing.T) {
	b, first, second := emptyLibrary(), Random(), Random()
	b.saveAs("mine", first)
	b.saveAs("mine", first)
	if len(b.own) != 1 || len(b.removed) > 0 {
		t.Fatalf("saving it again leaves %v, and removes %v", b.own, b.removed)
	}
	b.saveAs("mine", second)
	if len(b.own) != 1 || b.own[0].layout != second {
		t.Fatalf("%v", b.own)
	}
	b.bringBack(b.removed[0].removal)
	if len(b.own) != 2 {
		t.Errorf("%v", b.own)
	}
}

func TestLayoutsWithoutANameReplaceNone(t *testing.T) {
	b, second := emptyLibrary(), Random()
	otherTab := openLibrary("")
	got := []string{b.saveNear("Layout", Random()), otherTab.saveNear("Layout", second), b.saveNear("Layout", second), b.saveNear("Layout", Random())}
	if strings.Join(got, ", ") != "Layout, Layout 2, Layout 2, Layout 3" || len(b.own) != 3 || len(b.removed) > 0 {
		t.Errorf("saved as %q, which leaves %s", got, names(b.own))
	}
}

func TestEveryRemovalCanBeUndone(t *testing.T) {
	b := emptyLibrary()
	b.saveAs("a", Random())
	b.saveAs("b", Random())
	b.saveAs("a", Random())
	before := b.rows()
	for _, e := range slices.Concat(b.own, b.own) { // each twice, as by two clicks within a frame
		b.delete(e)
	}
	if !slices.EqualFunc(b.rows(), before, func(now, was entry) bool { return now.id == was.id && now.removal != nil }) {
		t.Errorf("the rows %v became %v", before, b.rows())
	}
	b.saveAs("c", Random())
	for _, e := range slices.Concat(b.removed, b.removed) {
		b.bringBack(e.removal)
	}
	if got := names(openLibrary("").own); got != "a, a, b, c" {
		t.Errorf("got %s", got)
	}
}

func TestWhatIsSavedBehindACoverShowsNowhereElse(t *testing.T) {
	emptyLibrary().saveAs("public", Random())
	anybodys, blues := openLibrary(""), openLibrary("blue")
	red := openLibrary("red")
	red.saveAs("public", Random())
	red.saveNear("Layout", Random())
	if !reflect.DeepEqual(openLibrary(""), anybodys) || !reflect.DeepEqual(openLibrary("blue"), blues) {
		t.Errorf("anybody sees %+v, and Blue %+v", openLibrary(""), openLibrary("blue"))
	}
	if name := blues.saveNear("Layout", Random()); name != "Layout" {
		t.Errorf("Blue's is called %s", name)
	}
	red = openLibrary("red")
	if names(red.own) != "Layout, public" || names(red.shared) != "public" {
		t.Errorf("Red sees %+v", red)
	}
}

func TestDamagedLayoutIsListedWithItsFault(t *testing.T) {
	emptyLibrary()
	documents.Save(&store.Doc[saved]{Data: saved{Name: "odd", Layout: "ZZZZZ"}})
	if all := openLibrary("").own; len(all) != 1 || all[0].err == nil {
		t.Errorf("%v", all)
	}
}

func on(device store.Memory) *library {
	store.Use(device)
	return openLibrary("")
}

// carry imports the backup of one device on another, and returns the layouts there.
func carry(t *testing.T, from, to store.Memory) []entry {
	t.Helper()
	store.Use(from)
	files, _ := storetest.Export()
	store.Use(to)
	if _, err := store.Import([]byte(files[0]), nil); err != nil {
		t.Fatal(err)
	}
	return openLibrary("").own
}

func TestAReplacedLayoutIsReplacedOnTheOtherDevice(t *testing.T) {
	laptop, phone, first, second := store.Memory{}, store.Memory{}, Random(), Random()
	on(laptop).saveAs("mine", first)
	on(phone).saveAs("mine", first)
	if own := carry(t, laptop, phone); len(own) != 1 {
		t.Fatalf("the same layout is listed as %v", own)
	}
	on(laptop).saveAs("mine", second)
	for _, own := range [][]entry{carry(t, phone, laptop), carry(t, laptop, phone)} {
		if len(own) != 1 || own[0].layout != second || own[0].conflict {
			t.Errorf("%v", own)
		}
	}
}

func TestLayoutsThatAreAlikeUnderTwoIDsAreOne(t *testing.T) {
	b, data := emptyLibrary(), saved{Name: "mine", Layout: Random().String()}
	documents.Save(&store.Doc[saved]{Data: data})
	documents.Save(&store.Doc[saved]{Data: data})
	b.saveAs("mine", Random())
	if len(b.own) != 1 {
		t.Fatalf("%v", b.own)
	}
	b.delete(b.own[0])
	if len(b.own) > 0 {
		t.Errorf("deleting leaves %v", b.own)
	}
}

func TestALayoutThatBothDevicesReplacedIsMarkedUntilOneIsDeleted(t *testing.T) {
	laptop, phone := store.Memory{}, store.Memory{}
	on(laptop).saveAs("mine", Random())
	carry(t, laptop, phone)
	on(laptop).saveAs("mine", Random())
	on(phone).saveAs("mine", Random())
	carry(t, laptop, phone)
	own := carry(t, phone, laptop)
	if len(own) != 2 || own[0].conflict == own[1].conflict {
		t.Fatalf("%v", own)
	}
	b := on(laptop)
	b.delete(own[slices.IndexFunc(own, func(e entry) bool { return !e.conflict })])
	if len(b.own) != 1 || b.own[0].conflict {
		t.Errorf("%v", b.own)
	}
}
