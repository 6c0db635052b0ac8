// Package jgs reads the replays of QQ 四国军棋, and checks them against the rules.
package jgs

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// MaxBytes is the length of the longest file that Read takes.
const MaxBytes = 1 << 20

// The places in a file, and the sizes of its parts. docs/reference/formats.md#qqs-replays describes them.
const (
	signature = "QQGame JQS"
	saverAt   = 15
	playersAt = 25
	countAt   = 26

	seatsAt, seatSize    = 32, 88
	nameAt, nameSize     = 8, 20
	layoutAt, layoutSize = 28, 30
	emptySeat            = 0xFF

	entriesAt, entrySize = 412, 10
)

// A Replay is the game in a file.
type Replay struct {
	// Tree starts from a junqi.State of the mode Recorded, and its cursor is at the end.
	Tree  *game.Tree
	Names []string     // of the players, by seat
	Saver junqi.Colour // whose player saved the file, or junqi.Nobody

	missed [junqi.Colours]int // turns, so far
}

// Read reads a file. It checks each move, each collision, and all else that the file
// says and the rules can tell. Its error is a *diag.Diagnostic.
// If the fault is in the game and not before it, the Tree holds what went before.
func Read(data []byte) (Replay, error) {
	switch {
	case len(data) > MaxBytes:
		return Replay{}, diag.New("jgs.long", MaxBytes>>20)
	case !bytes.HasPrefix(data, []byte(signature)):
		return Replay{}, diag.New("jgs.not-jgs")
	case len(data) < entriesAt:
		return Replay{}, diag.New("jgs.short-head", len(data), entriesAt)
	}
	start, err := readStart(data)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Tree: game.NewTree(start), Saver: junqi.Nobody}
	for _, a := range start.Fates().Seats() {
		name, _, _ := bytes.Cut(seat(data, a)[nameAt:][:nameSize], []byte{0})
		text, _ := charset.Decode(name, "gbk") // a long name may be cut in the middle of a character
		r.Names = append(r.Names, strings.TrimSpace(strings.TrimSuffix(text, "\ufffd")))
		if armyNumbered(data[saverAt]) == a {
			r.Saver = a
		}
	}
	count := int(binary.LittleEndian.Uint16(data[countAt:]))
	for i, at := 0, entriesAt; i < count; i, at = i+1, at+entrySize {
		if at+entrySize > len(data) {
			return r, diag.New("jgs.short", r.Moves(), i, count)
		}
		if err := r.enter(data[at:at+entrySize], at); err != nil {
			return r, err
		}
	}
	return r, nil
}

// Moves returns the number of moves that pieces have made.
func (r *Replay) Moves() int { return r.Tree.Current().Number() }

// numberOf returns the number by which a file knows an army.
func numberOf(a junqi.Colour) int { return slices.Index(junqi.Four.Colours, a) }

// armyNumbered is the inverse of numberOf. It returns junqi.Nobody for any other number.
func armyNumbered(number byte) junqi.Colour {
	if int(number) >= len(junqi.Four.Colours) {
		return junqi.Nobody
	}
	return junqi.Four.Colours[number]
}

func seat(data []byte, a junqi.Colour) []byte { return data[seatsAt+seatSize*numberOf(a):][:seatSize] }

func readStart(data []byte) (start junqi.State, err error) {
	layouts := make([]junqi.Layout, junqi.Colours)
	seated := 0
	jql := junqi.Layout{}.JQL() // a layout is as in that file, after its head
	for i, a := range junqi.Four.Colours {
		if seat(data, a)[0] == emptySeat {
			continue
		}
		seated++
		copy(jql[junqi.JQLSize-layoutSize:], seat(data, a)[layoutAt:])
		layouts[i], err = junqi.ReadJQL(jql)
		if err != nil {
			if d, _ := errors.AsType[*diag.Diagnostic](err); d.Code == "jql.bad-code" { // its byte is counted in the other file
				d.Args[0] = d.Args[0].(int) - (junqi.JQLSize - layoutSize) + seatsAt + seatSize*i + layoutAt
			}
			return start, diag.New("four.bad-layout", a.Term(), err)
		}
	}
	if players := int(data[playersAt]); players != seated || players != 2 && players != int(junqi.Colours) {
		return start, diag.New("jgs.players", players, seated)
	}
	return junqi.Start(junqi.Rules{Board: junqi.Four, Mode: junqi.Recorded}, junqi.Four.SetUp(layouts...))
}
