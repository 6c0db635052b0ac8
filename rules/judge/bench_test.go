package judge_test

import (
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

func BenchmarkRead(b *testing.B) {
	for _, input := range []struct {
		name string
		game judge.Game
		text string
	}{
		{"tomek-1000", judge.Tomek, judgetest.Generated(b, judge.Tomek, 1000, 1)},
		{"tomek-100000", judge.Tomek, judgetest.Generated(b, judge.Tomek, 100_000, 1)},
		{"gomoku-20000", judge.Gomoku, judgetest.Generated(b, judge.Gomoku, 20_000, 1)},
		{"junqi-4000000", judge.Junqi, judgetest.Generated(b, judge.Junqi, 4_000_000, 1)},
	} {
		b.Run(input.name, func(b *testing.B) {
			b.SetBytes(int64(len(input.text)))
			b.ReportAllocs()
			for b.Loop() {
				judge.Read(input.game, input.text, nil)
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	batch := judge.Read(judge.Junqi, judgetest.Generated(b, judge.Junqi, 1_000_000, 1), nil)
	text := strings.ReplaceAll(batch.Output(1, batch.Len()), "Bingo", "0")
	b.ReportAllocs()
	for b.Loop() {
		batch.Check(text, nil)
	}
}
