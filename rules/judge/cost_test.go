package judge_test

import (
	"runtime"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/judgetest"
)

// judgeAll reads an input and writes its output, as the page and the terminal do.
func judgeAll(game judge.Game, text string) {
	batch := judge.Read(game, text, nil)
	batch.Output(0, batch.Len())
}

func BenchmarkInvalid(b *testing.B) {
	for _, game := range judge.Games() {
		valid, invalid := judgetest.Filled(b, game, judge.MaxInput)
		for _, input := range append([]judgetest.Input{{Name: "valid", Text: valid}}, invalid...) {
			b.Run(string(game)+"/"+input.Name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					judgeAll(game, input.Text)
				}
			})
		}
	}
}

// held returns the bytes of memory that an input's batch and output take up.
func held(game judge.Game, text string) int {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	batch := judge.Read(game, text, nil)
	output := batch.Output(0, batch.Len())
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(batch)
	return int(after.HeapAlloc) - int(before.HeapAlloc) + len(output)
}

func TestInvalidInputTakesNoMoreMemoryThanValid(t *testing.T) {
	const size, spare = 2 << 20, 2 << 20 // the messages and the faulty lines that are read take the same room at any size
	for _, game := range judge.Games() {
		valid, invalid := judgetest.Filled(t, game, size)
		most := held(game, valid) + spare
		for _, input := range invalid {
			if got := held(game, input.Text); got > most {
				t.Errorf("%s, %s: %d bytes, want at most %d", game, input.Name, got, most)
			}
		}
	}
}
