package record

import (
	"slices"
	"strings"
	"unicode"

	"sanqi/rules/gomoku"
)

// This file reads the words in which files name a rule.

// ruleNames holds the words that name a rule, or the forbidden moves of Renju.
var ruleNames = map[gomoku.Rule][]string{
	gomoku.Freestyle: strings.Fields("freestyle free fastgame"),
	gomoku.Standard:  strings.Fields("standard"),
	gomoku.Renju: strings.Fields(`renju rif yamaguchi soosorv soosyrv soosõrv taraguchi tarannikov sakata
		forbidden foul fouls 禁手 禁じ手 禁 连珠 連珠 рэндзю рендзю`),
}

// denials holds the words that turn a name into its opposite.
var denials = strings.Fields(`no not non none without off false disabled без не нет
	没有 沒有 不带 不帶 不设 不設 不是 不用 不算 取消 关闭 關閉 なし 無し 无 無 没 沒 不 非 否`)

// otherWords holds words that begin like one of those, and mean something else.
var otherWords = strings.Fields("禁止")

// fillers holds words that may stand between a name and its denial.
var fillers = strings.Fields("rule rules move moves point points is are used allowed 规则 規則 ルール は")

// otherRules holds what a denial may be about, in a text that also names Renju.
var otherRules = strings.Fields("swap swaps opening pass undo limit time 交换 交換 换手 悔棋")

var (
	knownWords = slices.Concat(otherWords, fillers, otherRules, denials, ruleNames[gomoku.Renju])
	clauseEnds = ",;/()，；、（）。"
)

// ruleWordsOf splits a clause into words. Chinese and Japanese have no spaces,
// so there a word is the longest known one, or else one character.
func ruleWordsOf(clause string) (words []string) {
	isSpelt := func(r rune) bool { return unicode.IsLetter(r) && r < '\u3000' }
	for {
		clause = strings.TrimLeftFunc(clause, func(r rune) bool { return !unicode.IsLetter(r) })
		if clause == "" {
			return slices.DeleteFunc(words, func(word string) bool { return slices.Contains(fillers, word) })
		}
		word := strings.TrimSuffix(clause, strings.TrimLeftFunc(clause, isSpelt))
		if word == "" {
			word = firstWord(clause)
		}
		words, clause = append(words, word), clause[len(word):]
	}
}

func firstWord(text string) string {
	word := string([]rune(text)[:1])
	for _, known := range knownWords {
		if len(known) > len(word) && strings.HasPrefix(text, known) {
			word = known
		}
	}
	return word
}

func isDenial(word string) bool { return slices.Contains(denials, word) }

// clausesOf returns the words of each clause. A denial by itself, as in 禁手(无), belongs to the clause before it.
func clausesOf(text string) (clauses [][]string) {
	text = strings.NewReplacer("=0", " no", "= 0", " no", ":0", " no", ": 0", " no").Replace(text)
	for clause := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(clauseEnds, r) }) {
		words := ruleWordsOf(clause)
		if len(words) == 1 && isDenial(words[0]) && clauses != nil {
			clauses[len(clauses)-1] = append(clauses[len(clauses)-1], words[0])
		} else {
			clauses = append(clauses, words)
		}
	}
	return clauses
}

// mayDeny reports whether some words hold a denial that may be about a rule's name among them.
func mayDeny(words []string) bool {
	isOtherRule := func(word string) bool { return slices.Contains(otherRules, word) }
	return slices.ContainsFunc(words, isDenial) && !slices.ContainsFunc(words, isOtherRule)
}

// namedRule returns the rule that a text names. Renju that is denied, as in "no renju" or
// 禁手なし, is freestyle. It reports false if the text names none, or leaves a doubt.
func namedRule(text string) (gomoku.Rule, bool) {
	const longest = 200
	var named, denied [gomoku.Renju + 1]bool
	text = strings.ToLower(text[:min(len(text), longest)])
	for _, words := range clausesOf(text) {
		for _, rule := range [...]gomoku.Rule{gomoku.Renju, gomoku.Standard, gomoku.Freestyle} {
			for i, word := range words {
				switch {
				case !slices.Contains(ruleNames[rule], word):
				case i > 0 && isDenial(words[i-1]), i == len(words)-2 && isDenial(words[i+1]):
					denied[rule] = true
				case slices.ContainsFunc(words[:i], isDenial) && !denied[gomoku.Renju]: // it may or may not reach this far
					return 0, false
				case rule == gomoku.Renju && mayDeny(words[i:]):
					return 0, false
				default:
					named[rule] = true
				}
			}
		}
	}
	switch {
	case named[gomoku.Renju] && !denied[gomoku.Renju]: // "free" and "standard" are then about its opening
		return gomoku.Renju, !strings.Contains(text, "freestyle")
	case named[gomoku.Standard]:
		return gomoku.Standard, !strings.Contains(text, "freestyle")
	}
	return gomoku.Freestyle, named[gomoku.Freestyle] || denied[gomoku.Renju]
}

// numberedRules holds the rules by their numbers in the Gomocup protocol.
var numberedRules = map[string]gomoku.Rule{"0": gomoku.Freestyle, "1": gomoku.Standard, "4": gomoku.Renju}

func sgfRule(text string) (gomoku.Rule, bool) {
	if rule, ok := numberedRules[text]; ok {
		return rule, true
	}
	return namedRule(text)
}

// A statedRule is a file's own words for the rule, and where they stand.
type statedRule struct {
	words string
	place place
}

// gameNames holds what some programs write for the rule, which says only what the game is.
var gameNames = strings.Fields("gomoku 五子棋 五目並べ")

// setRule takes the first rule of a game that is known, and notes words that name none.
func (d *scannedGame) setRule(stated statedRule) {
	if d.hasRule || stated.words == "" || slices.Contains(gameNames, strings.ToLower(stated.words)) {
		return
	}
	d.rule, d.hasRule = sgfRule(stated.words)
	d.statedRule = stated
}

// ruleInTitle returns the rule in a title such as "ann-bob(B) : RIF rule", which
// is the only place where the ORC Game Center names it, or else "".
func ruleInTitle(title string) string {
	_, last, _ := strings.Cut(title, " : ")
	if rule, ok := strings.CutSuffix(last, " rule"); ok {
		return rule
	}
	return ""
}
