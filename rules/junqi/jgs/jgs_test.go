package jgs

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/outside"
	"sanqi/rules/junqi"
)

// file returns a replay in which the armies that are named all have one layout.
func file(armies []junqi.Colour, entries ...[]byte) []byte {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	data := make([]byte, entriesAt)
	copy(data, signature)
	data[saverAt], data[playersAt] = byte(numberOf(armies[0])), byte(len(armies))
	binary.LittleEndian.PutUint16(data[countAt:], uint16(len(entries)))
	for a := range junqi.Colours {
		seat(data, a)[0] = emptySeat
		if slices.Contains(armies, a) {
			seat(data, a)[0] = byte(numberOf(a))
			copy(seat(data, a)[nameAt:], "\xc1\xaa\xcd\xa8"+strconv.Itoa(numberOf(a))+"\x00junk") // in GBK
			copy(seat(data, a)[layoutAt:], layout.JQL()[junqi.JQLSize-layoutSize:])
		}
	}
	return slices.Concat(data, slices.Concat(entries...), make([]byte, 8))
}

var all = []junqi.Colour{junqi.Red, junqi.Green, junqi.Purple, junqi.Blue}

func move(text string, outcome byte) []byte {
	m, _ := junqi.ParseMove(text)
	return []byte{moveEntry, 0x18 | outcome, byte(m.From.Col), byte(16 - m.From.Row), byte(m.To.Col), byte(16 - m.To.Row), 0, 0, 0, 0}
}

func event(kind byte, a junqi.Colour, cause byte) []byte {
	return []byte{eventEntry, kind, byte(numberOf(a)), cause, 0, 0, 0, 0, 0, 0}
}

func TestTheFileGivesMissedTurnsAndResignations(t *testing.T) {
	r, err := Read(file(all,
		move("l7-k6", 3), event(missedTurn, junqi.Blue, 1), event(missedTurn, junqi.Purple, 1), move("i6-i7", 0),
		event(armyOut, junqi.Blue, 4), event(playerLeft, junqi.Blue, 0), move("l9-k9", 0), event(armyOut, junqi.Green, 4), event(gameEnd, 0, 4),
	))
	const want = "l7-k6.event-missed.event-missed.i6-i7.event-blue-resigned.l9-k9.event-green-resigned"
	if err != nil || r.Tree.String() != want || r.Moves() != 3 {
		t.Fatalf("%d moves in %s, %v", r.Moves(), r.Tree, err)
	}
	if result := r.Tree.Current().Result(); !result.Over || result.Winner != game.First || r.Names[3] != "联通3" {
		t.Errorf("%+v between %q", result, r.Names)
	}
}

func TestTwoPlayersAreEnemies(t *testing.T) {
	r, err := Read(file([]junqi.Colour{junqi.Green, junqi.Blue}, move("i12-i6", 3), event(gameEnd, 0, drawCause)))
	if err != nil || !r.Tree.Current().Result().Drawn || !slices.Equal(r.Names, []string{"联通3", "联通1"}) || r.Saver != junqi.Green {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAFaultNamesItsPlaceAndKeepsWhatWentBefore(t *testing.T) {
	first := move("l9-k9", 0)
	for want, data := range map[string][]byte{
		"jgs.bad-move 2 i12-g9 junqi.no-way i12 g9":                                            file(all, first, move("i12-g9", 0)),
		"jgs.bad-move 2 i11-i9 jgs.no-piece i11":                                               file(all, first, move("i11-i9", 0)),
		"jgs.bad-move 2 f9-k9 four.partners-piece k9":                                          file(all, first, event(missedTurn, junqi.Blue, 1), move("f9-k9", 3)),
		"jgs.bad-move 2 i12-i11 jgs.no-collision jgs.outcome.1 i11":                            file(all, first, move("i12-i11", 1)),
		"jgs.bad-move 2 g12-f11 jgs.false-outcome jgs.outcome.2 piece.3 piece.3 jgs.outcome.3": file(all, first, move("g12-f11", 2)),
		"jgs.bad-move 2 g12-f11 jgs.false-outcome jgs.outcome.0 piece.3 piece.3 jgs.outcome.3": file(all, first, move("g12-f11", 0)),
		"jgs.bad-move 2 i12-i11 game.over":                                                     file(all, first, event(gameEnd, 0, 6), move("i12-i11", 0)),
		"jgs.at-move 2 jgs.no-point 0 16":                                                      file(all, first, move("i12-a1", 0)),
		"jgs.bad-entry 1 422 F5 09 00":                                                         file(all, first, event(9, 0, 0)),
		"jgs.short 1 1 2":                                                                      file(all, first, first)[:entriesAt+15],
	} {
		r, err := Read(data)
		if err == nil || err.Error() != want || r.Moves() != 1 || r.Tree.Current() != r.Tree.MainEnd() {
			t.Errorf("%v after %s, want %s", err, r.Tree, want)
		}
	}
}

func TestAFalseClaimIsAFault(t *testing.T) {
	const at = "jgs.false-event 0 "
	showing := func(x, y byte) []byte { return append(move("l9-k9", 0)[:6], x, y, 0, 0) }
	resigned := func(a junqi.Colour) []byte { return event(armyOut, a, resigns) }
	for want, entries := range map[string][][]byte{
		at + "412 jgs.false-no-move junqi.colour.green":                {event(armyOut, junqi.Green, hasNoMove)},
		at + "412 jgs.false-flag junqi.colour.blue":                    {event(armyOut, junqi.Blue, flagFell)},
		at + "412 jgs.out-of-turn junqi.colour.blue junqi.colour.red":  {event(armyOut, junqi.Blue, timeIsUp)},
		at + "412 jgs.out-of-turn junqi.colour.green junqi.colour.red": {event(missedTurn, junqi.Green, 1)},
		at + "412 jgs.false-count junqi.colour.red 3 1":                {event(missedTurn, junqi.Red, 3)},
		at + "412 jgs.false-win":                                       {event(gameEnd, 0, decidedCause)},
		at + "422 jgs.not-playing junqi.colour.red":                    {resigned(junqi.Red), event(missedTurn, junqi.Red, 1)},
		at + "422 jgs.not-playing junqi.colour.blue":                   {resigned(junqi.Blue), resigned(junqi.Blue)},
		at + "432 jgs.false-draw four.first-team":                      {resigned(junqi.Blue), resigned(junqi.Green), event(gameEnd, 0, drawCause)},
		at + "432 game.over":                                           {resigned(junqi.Blue), resigned(junqi.Green), resigned(junqi.Red)},

		"jgs.bad-move 1 i6-i7 jgs.out-of-turn junqi.colour.green junqi.colour.red": {move("i6-i7", 0)},
		"jgs.bad-move 1 l9-k9 jgs.false-shown q8":                                  {showing(16, 9)},
		"jgs.bad-move 1 l9-k9 jgs.false-shown i9":                                  {showing(8, 8)},
		"jgs.bad-move 1 l9-k9 jgs.no-point 1 1":                                    {showing(1, 1)},
	} {
		if r, err := Read(file(all, entries...)); err == nil || err.Error() != want || r.Moves() != 0 {
			t.Errorf("%v after %s, want %s", err, r.Tree, want)
		}
	}
}

func TestAFaultBeforeTheGame(t *testing.T) {
	changed := func(at int, to byte) []byte { return slices.Replace(file(all), at, at+1, to) }
	for want, data := range map[string][]byte{
		"jgs.not-jgs":           nil,
		"jgs.long 1":            append(file(all), make([]byte, MaxBytes)...),
		"jgs.short-head 99 412": file(all)[:99],
		"jgs.players 3 3":       file(all[:3]),
		"jgs.players 2 4":       changed(playersAt, 2),
		"four.bad-layout junqi.colour.green jql.bad-code 148 a6 99": changed(148, 99),
	} {
		if r, err := Read(data); err == nil || err.Error() != want || r.Tree != nil {
			t.Errorf("%v, want %s", err, want)
		}
	}
}

// Each real game must replay whole, and must not once one of its outcomes is changed.
func TestRealGames(t *testing.T) {
	data, random := outside.Read(t, "junqi/four/games.zip"), rand.New(rand.NewPCG(1, 0))
	games, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range outside.Table(t, "junqi/four/games.tsv") {
		data, _ := fs.ReadFile(games, row[0])
		r, err := Read(data)
		if err != nil || strconv.Itoa(len(r.Names)) != row[1] || strconv.Itoa(r.Moves()) != row[2] || strconv.Itoa(len(r.state().View(junqi.Nobody).Clashes)) != row[3] {
			t.Fatalf("%v: %v", row, err)
		}
		if r.Moves() == 0 {
			continue
		}
		number, at := 1+random.IntN(min(r.Moves(), 100)), entriesAt-entrySize
		for seen := 0; seen < number; {
			at += entrySize
			if data[at] == moveEntry {
				seen++
			}
		}
		data[at+1] ^= byte(1 + random.IntN(3))
		_, err = Read(data)
		if d, _ := errors.AsType[*diag.Diagnostic](err); d == nil || d.Code != "jgs.bad-move" || d.Args[0] != number {
			t.Fatalf("%s with a false outcome at move %d: %v", row[0], number, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(file(all, move("l7-k6", 3), event(missedTurn, junqi.Blue, 1), event(armyOut, junqi.Blue, 2), event(gameEnd, 0, drawCause)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read(data)
		if _, explained := errors.AsType[*diag.Diagnostic](err); err != nil && !explained {
			t.Fatal(err)
		}
		if r.Tree == nil {
			return
		}
		r.state().ViewAs(junqi.Red, junqi.Hidden)
		if _, err := game.ParseTree(r.Tree.Root().State(), r.Tree.String()); err != nil {
			t.Fatal(err)
		}
	})
}
