package judge

import (
	"strings"
	"testing"
)

func BenchmarkRead(b *testing.B) {
	rubbish := strings.Repeat("0\n", MaxInput/2)
	for _, input := range []struct {
		name string
		game Game
		text string
	}{
		{"tomek-1000", Tomek, generated(b, Tomek, 1000, 1)},
		{"tomek-100000", Tomek, generated(b, Tomek, 100_000, 1)},
		{"gomoku-20000", Gomoku, generated(b, Gomoku, 20_000, 1)},
		{"junqi-4000000", Junqi, generated(b, Junqi, 4_000_000, 1)},
		{"tomek-rubbish", Tomek, rubbish},
		{"gomoku-rubbish", Gomoku, four + rubbish},
		{"junqi-rubbish", Junqi, rubbish},
	} {
		b.Run(input.name, func(b *testing.B) {
			b.SetBytes(int64(len(input.text)))
			b.ReportAllocs()
			for b.Loop() {
				Read(input.game, input.text, nil)
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	batch := Read(Junqi, generated(b, Junqi, 1_000_000, 1), nil)
	text := strings.ReplaceAll(batch.Output(1, batch.Len()), "Bingo", "0")
	b.ReportAllocs()
	for b.Loop() {
		batch.Check(text, nil)
	}
}
