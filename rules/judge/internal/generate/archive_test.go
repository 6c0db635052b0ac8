package generate_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"sanqi/rules/judge"
	"sanqi/rules/judge/internal/generate"
	"sanqi/rules/judge/internal/judgetest"
	"sanqi/rules/judge/internal/statement"
)

// unpack returns the inputs and outputs in an archive, which must hold nothing else.
func unpack(t *testing.T, game judge.Game, n int, seed int64) (inputs, outputs []string) {
	data, err := judge.Archive(game, n, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) != 2*n {
		t.Fatalf("%s: not an archive of %d files: %v", game, 2*n, err)
	}
	read := func(name string) string {
		text, err := fs.ReadFile(archive, name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	for i := 1; i <= n; i++ {
		inputs, outputs = append(inputs, read(fmt.Sprint(i, ".in"))), append(outputs, read(fmt.Sprint(i, ".out")))
	}
	return inputs, outputs
}

func TestEveryFileIsTrueToTheStatement(t *testing.T) {
	for _, game := range judge.Games() {
		for seed := range int64(60) {
			n, small := 1+int(seed)%41, 0
			inputs, outputs := unpack(t, game, n, seed)
			for i, input := range inputs {
				if want, err := statement.Solve(string(game), input); err != nil || outputs[i] != want {
					t.Fatalf("%s, seed %d, file %d: %v\n%s\ngot %q, want %q", game, seed, i+1, err, input, outputs[i], want)
				}
				cases := strings.Count(outputs[i], "\n")
				if cases <= 10 {
					small++
				}
				if game == judge.Tomek && (cases > 110 || !strings.HasSuffix(input, "\n\n")) {
					t.Fatalf("seed %d, file %d has too many cases or no last blank line:\n%s", seed, i+1, input)
				}
			}
			if game == judge.Tomek && 2*small < n {
				t.Errorf("seed %d: only %d of %d files are small", seed, small, n)
			}
		}
	}
}

func TestTwentyGomokuFilesTryTheBoundsOfEveryDirection(t *testing.T) {
	for seed := range int64(20) {
		_, outputs := unpack(t, judge.Gomoku, 20, seed)
		answers := strings.Join(outputs, "")
		for _, start := range []string{":1,1\n", ":16,16\n", ":1,19\n", ":16,4\n", ":19,1\n"} {
			if !strings.Contains(answers, start) {
				t.Errorf("seed %d: no four starts at %q", seed, start)
			}
		}
	}
}

func TestTheLastJunqiFileHasEveryPair(t *testing.T) {
	inputs, _ := unpack(t, judge.Junqi, 3, 1)
	pairs := map[string]bool{}
	for line := range strings.Lines(inputs[2]) {
		pairs[line] = true
	}
	if len(pairs) != 144 {
		t.Errorf("%d pairs", len(pairs))
	}
}

func TestAnArchiveFollowsItsSeedAndItsLimits(t *testing.T) {
	for _, game := range judge.Games() {
		first, _ := judge.Archive(game, 4, 7, nil)
		again, _ := judge.Archive(game, 4, 7, nil)
		if other, _ := judge.Archive(game, 4, 8, nil); !bytes.Equal(first, again) || bytes.Equal(first, other) {
			t.Errorf("%s does not follow its seed", game)
		}
		for _, n := range []int{-1, 0, generate.MaxFiles + 1} {
			if _, err := judge.Archive(game, n, 1, nil); err == nil {
				t.Errorf("%s: %d files were made", game, n)
			}
		}
		if data, err := judge.Archive(game, 4, 1, func(done float64) bool { return done < 0.5 }); data != nil || err != nil {
			t.Errorf("%s: abandoned work gave %d bytes and %v", game, len(data), err)
		}
	}
}

func TestOnlyOneColourHasALiveFour(t *testing.T) {
	for seed := range int64(10) {
		for i, board := range strings.Split(judgetest.Generated(t, judge.Gomoku, 200, seed), "\n\n") {
			fours, err := statement.LiveFours(strings.TrimSpace(board) + "\n")
			if err != nil || len(fours) > 0 && fours[0][0] != fours[len(fours)-1][0] || len(fours) > 2 {
				t.Errorf("seed %d, board %d: %v, %v", seed, i+1, fours, err)
			}
		}
	}
}
