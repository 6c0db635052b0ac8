package saved

import (
	"math/big"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// This file writes the text of a game's moves as one decimal number, which a QR code holds in a fraction
// of the room. Pictures that have been sent depend on it for ever, and
// docs/reference/formats.md#packed-moves specifies it.

const (
	// letters are those of which the words of moves are made. A dot ends a word.
	letters   = ".-_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	checkBase = 1 << 16
	// mostPacked is more digits than any QR code holds.
	mostPacked = 8000
)

// A digit is one of a number in which each place has its own base.
type digit struct{ value, base int }

// pack returns "" for a text that no QR code could hold.
func pack(start game.State, moves string) string {
	digits, state := []digit{{int(sum32(moves) % checkBase), checkBase}}, start
	for word := range strings.SplitSeq(moves, ".") {
		if len(digits)+len(word) > mostPacked {
			return ""
		}
		legal := sortedMoves(state)
		place := slices.Index(legal, word) + 1
		digits = append(digits, digit{place, len(legal) + 1})
		if place == 0 {
			for _, letter := range word + "." {
				digits = append(digits, digit{strings.IndexRune(letters, letter), len(letters)})
			}
		}
		state = afterWord(state, word)
	}
	number := big.NewInt(1)
	for _, d := range slices.Backward(digits) {
		number.Mul(number, big.NewInt(int64(d.base)))
		number.Add(number, big.NewInt(int64(d.value)))
	}
	if packed := number.String(); len(packed) <= mostPacked {
		return packed
	}
	return ""
}

// unpack undoes pack. A number that was cut short or changed is an error, and not some other game.
func unpack(start game.State, packed string) (string, error) {
	broken := diag.New("saved.bad-parameter", "packed")
	if len(packed) > mostPacked {
		return "", broken
	}
	number, ok := new(big.Int).SetString(packed, 10)
	if !ok {
		return "", broken
	}
	hasMore := func() bool { return number.Cmp(big.NewInt(1)) > 0 }
	next := func(base int) int {
		_, value := number.DivMod(number, big.NewInt(int64(base)), new(big.Int))
		return int(value.Int64())
	}
	check := next(checkBase)
	var words []string
	for state := start; hasMore(); {
		legal, word := sortedMoves(state), ""
		if place := next(len(legal) + 1); place > 0 {
			word = legal[place-1]
		} else {
			for letter := next(len(letters)); letter > 0 && hasMore(); letter = next(len(letters)) {
				word += letters[letter : letter+1]
			}
		}
		words, state = append(words, word), afterWord(state, word)
	}
	moves := strings.Join(words, ".")
	if moves == "" || int(sum32(moves)%checkBase) != check {
		return "", broken
	}
	return moves, nil
}

func sortedMoves(state game.State) []string { return slices.Sorted(slices.Values(state.Moves())) }

// afterWord passes over a word that cannot be played, such as a comment.
func afterWord(state game.State, word string) game.State {
	if next, err := state.Play(word); err == nil {
		return next
	}
	return state
}
