package saved

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
)

// scoresBookmark remembers what each stored game counted as, so that only those
// which have changed are replayed. It holds nothing that the games do not. Its
// first line is the date of the count, and each other a game's ID and date, and any Score
// with the game's seed.
const scoresBookmark store.Bookmark = "scores.2"

// How many games a Step reads: at first, when one or two have changed as a rule, and at most.
const firstStep, largestStep = 4, 128

// A Tally finds the Score of every stored game, a few games at a time. Its methods wait for storage.
type Tally struct {
	ids     []string // newest first
	scores  map[string]datedScore
	before  int64 // the date of the last count
	began   int64 // and of this
	unread  []string
	step    int
	changed bool
}

type datedScore struct {
	Score
	updated int64
	seed    uint32
}

// NewTally starts from what the last one found, and takes the first Step. It leaves out a game whose rules are not known.
func NewTally() *Tally {
	t := &Tally{began: time.Now().UnixMilli(), step: firstStep}
	t.ids = documents.IDs()
	date, lines, _ := strings.Cut(scoresBookmark.Get(), "\n")
	t.before, _ = strconv.ParseInt(date, 10, 64) // without a date, nothing is trusted
	t.unread, t.scores = t.ids, parseScores(lines)
	t.Step()
	return t
}

// Unread returns how many games have still to be looked at.
func (t *Tally) Unread() int { return len(t.unread) }

// Counted returns the games that count, newest first. They are complete once none is Unread.
// Of the versions of a game that went two ways, only the one that ended first counts.
func (t *Tally) Counted() (games []Counted) {
	type identity struct {
		family string
		seed   uint32 // tells apart games that took the place of one empty game
	}
	counted := map[identity]bool{}
	for _, id := range slices.Backward(t.ids) {
		score := t.scores[id]
		same := identity{store.Family(id), score.seed}
		if score.Level > 0 && !counted[same] {
			games, counted[same] = append(games, Counted{score.Score, id, time.UnixMilli(score.updated)}), true
		}
	}
	slices.Reverse(games)
	return games
}

// forgetScores follows a change that need not have made its game the newest.
func forgetScores() { scoresBookmark.Set("") }

// Step reads some of the Unread games. Every move makes a game the newest. So once
// one is older than the last count, the older ones are read only if that count lacks them.
func (t *Tally) Step() {
	batch := t.unread[:min(t.step, len(t.unread))]
	t.unread, t.step = t.unread[len(batch):], min(4*t.step, largestStep)
	reachedKnown := false
	for _, brief := range documents.BriefsOf(batch) {
		known, isKnown := t.scores[brief.ID]
		switch {
		case brief.Err != nil: // it may be readable next time
			delete(t.scores, brief.ID)
		case isKnown && known.updated == brief.Doc.Updated.UnixMilli() && known.updated < t.before:
			reachedKnown = true
		default:
			t.replay(brief.Doc)
		}
	}
	if reachedKnown {
		var unknown []string
		for _, id := range t.unread {
			if _, isKnown := t.scores[id]; !isKnown {
				unknown = append(unknown, id)
			}
		}
		t.unread = unknown
	}
	if len(t.unread) == 0 && t.changed {
		t.remember()
	}
}

func (t *Tally) replay(doc *store.Doc[document]) {
	found := datedScore{updated: doc.Updated.UnixMilli(), seed: doc.Data.Table.Seed}
	if doc.Data.mayScore() {
		g, err := openListed(doc)
		if errors.Is(err, diag.New("saved.unknown-game")) { // a later release may know it
			return
		}
		if err == nil {
			found.Score = g.score()
		}
	}
	t.scores[doc.ID], t.changed = found, true
}

func (t *Tally) remember() {
	text := []byte(strconv.FormatInt(t.began, 10) + "\n")
	for _, id := range t.ids {
		s, ok := t.scores[id]
		if !ok {
			continue
		}
		text = strconv.AppendInt(append(text, id+" "...), s.updated, 36)
		if s.Level > 0 {
			text = fmt.Appendf(text, " %s %d %d %t %d %d", s.Game, s.Level, s.Outcome, s.Helped, s.seed, s.Partner)
		}
		text = append(text, '\n')
	}
	t.changed = false
	scoresBookmark.Set(string(text))
}

// parseScores skips a line that it cannot read, whose game is then replayed.
func parseScores(text string) map[string]datedScore {
	scores := map[string]datedScore{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) != 2 && len(words) != 8 {
			continue
		}
		var s datedScore
		updated, err := strconv.ParseInt(words[1], 36, 64)
		s.updated = updated
		if len(words) == 8 {
			level, levelErr := strconv.Atoi(words[3])
			outcome, outcomeErr := strconv.ParseUint(words[4], 10, 8)
			seed, seedErr := strconv.ParseUint(words[6], 10, 32)
			partner, partnerErr := strconv.Atoi(words[7])
			s.Score, s.seed = Score{words[2], level, partner, Outcome(outcome), words[5] == "true"}, uint32(seed)
			err = errors.Join(err, levelErr, outcomeErr, seedErr, partnerErr)
		}
		if err == nil && s.Outcome <= Lost {
			scores[words[0]] = s
		}
	}
	return scores
}
