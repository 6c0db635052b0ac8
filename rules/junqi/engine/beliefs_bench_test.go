package engine

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"math"
	"slices"
	"testing"

	"sanqi/rules/internal/outside"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/jgs"
)

// BenchmarkBeliefs reports how well each level's odds foretell the pieces of people's games. At every 50th move it
// takes the enemy's standing pieces that the army to move cannot prove, and apart from that, those that have moved.
func BenchmarkBeliefs(b *testing.B) {
	states := peoplesPositions(b)
	believers := []struct {
		name string
		odds func(*junqi.View) []byKind
	}{
		{"Hard", func(view *junqi.View) []byKind {
			a, _ := analyse(view, seeded(1))
			return a.odds[:]
		}},
		{"Expert", Odds},
	}
	for _, believer := range believers {
		b.Run(believer.name, func(b *testing.B) {
			var all, moved foresight
			for _, s := range states {
				view, truth := s.ViewAs(s.ToMove(), junqi.Hidden), s.Revealed(s.ToMove())
				odds := believer.odds(&view)
				for i, p := range view.Pieces {
					if _, proved := p.Kinds.Single(); proved || !p.Stands || view.Fates.Friends(view.Viewer, p.Colour) {
						continue
					}
					kind, _ := truth.Pieces[i].Kinds.Single()
					all.add(odds[i], kind)
					if p.Deeds.Has(junqi.Moved) {
						moved.add(odds[i], kind)
					}
				}
			}
			all.report(b, "")
			moved.report(b, "-moved")
		})
	}
}

type foresight struct{ pieces, bits, right float64 }

func (f *foresight) add(odds byKind, truth junqi.Kind) {
	f.pieces++
	f.bits -= math.Log2(odds[truth])
	if odds[truth] == slices.Max(odds[:]) {
		f.right++
	}
}

func (f *foresight) report(b *testing.B, suffix string) {
	b.ReportMetric(f.pieces, "pieces"+suffix)
	b.ReportMetric(f.bits/f.pieces, "bits"+suffix)
	b.ReportMetric(100*f.right/f.pieces, "%right"+suffix)
}

func peoplesPositions(b *testing.B) (states []junqi.State) {
	data := outside.Read(b, "junqi/four/games.zip")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range archive.File {
		data, _ := fs.ReadFile(archive, file.Name)
		replay, err := jgs.Read(data)
		if err != nil {
			continue // a folder
		}
		ply := 0
		for node := range replay.Tree.Root().All() {
			if s := node.State().(junqi.State); ply%50 == 25 && !s.Result().Over {
				states = append(states, s)
			}
			ply++
		}
	}
	return states
}
