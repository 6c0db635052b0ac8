package search

import (
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// corrections remember by how much searches have found the model wrong. A
// cluster of stones that it misjudges stays on the board all through the tree,
// and is known again by the threats that it offers.
type corrections [2][3][1 << correctionBits]int16 // by the side to move, the clue and its hash

const correctionBits = 13

// entries returns the corrections that apply to the present position: those for
// each side's threats, and for the last two moves.
func (c *corrections) entries(f *field.Field) (black, white, moves *int16) {
	const spread, shift = 0x9e3779b97f4a7c15, 64 - correctionBits
	now, t := f.Now(), &c[f.Turn&1]
	last := uint64(now.Last)<<9 | uint64(f.At(max(f.Ply-1, 0)).Last)
	return &t[0][now.ThreatKey(0)*spread>>shift], &t[1][now.ThreatKey(1)*spread>>shift], &t[2][last*spread>>shift]
}

// value returns the model's value of the position, corrected.
func (s *Searcher) value() int {
	black, white, moves := s.corrections.entries(&s.Field)
	return s.modelValue() + ((int(*black)+int(*white))*s.Tuning.ThreatTrust+int(*moves)*s.Tuning.MovesTrust)>>8
}

// correct learns from the score that a search to some depth gave the present position. That
// is only a bound, and so says nothing unless the value lies on its far side.
func (s *Searcher) correct(score, beta, depth int) {
	const most = 2 * model.ScoreOne
	value := s.plyState().value
	if value == -infinity || (score >= beta) != (score > value) {
		return
	}
	step := min(max(score-value, -most), most) * min(s.Tuning.CorrectionGain*(depth+onePly)/onePly, 256) / 128
	black, white, moves := s.corrections.entries(&s.Field)
	for _, c := range [3]*int16{black, white, moves} {
		*c += int16(step - int(*c)*max(step, -step)/1024)
	}
}
