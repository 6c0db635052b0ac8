package record

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file finds what a game holds and a format does not.

// A part is something that a game may hold beside its main line.
type part struct {
	name   diag.Term
	heldBy []Format // apart from SGF, which holds all
	isIn   func(r *Record, f Format) bool
}

var parts = []part{
	{"loss.part.variations", []Format{Lib}, inSomeNode(func(n *game.Node, _ Format) bool { return len(n.Children()) > 1 })},
	{"loss.part.comments", []Format{Lib}, inSomeNode(func(n *game.Node, _ Format) bool { return n.Comment != "" })},
	{"loss.part.labels", []Format{Lib}, inSomeNode(hasLabels)},
	{"loss.part.captions", nil, inSomeNode(losesCaption)},
	{"loss.part.result", nil, (*Record).losesResult},
	{"loss.part.players", []Format{PSQ}, func(r *Record, _ Format) bool { return r.Black+r.White != "" }},
	{"loss.part.rule", []Format{PSQ}, (*Record).losesRule},
	{"loss.part.size", []Format{PSQ, Lib}, (*Record).losesSize},
	{"loss.part.details", nil, (*Record).losesDetails},
}

// partsLeftOut returns one loss that lists the parts of r which a format does not hold, or none.
func (r *Record) partsLeftOut(f Format) []error {
	lost := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return slices.Contains(p.heldBy, f) || !p.isIn(r, f) })
	if len(lost) == 0 {
		return nil
	}
	list := diag.New(string(lost[0].name))
	for i, p := range lost[1:] {
		joint := "loss.list"
		if i == len(lost)-2 {
			joint = "loss.list-end"
		}
		list = diag.New(joint, list, p.name)
	}
	return []error{diag.New("loss.parts", f.String(), list)}
}

func inSomeNode(has func(*game.Node, Format) bool) func(*Record, Format) bool {
	return func(r *Record, f Format) bool {
		for n := range r.nodes() {
			if has(n, f) {
				return true
			}
		}
		return false
	}
}

func hasLabels(n *game.Node, _ Format) bool {
	return len(n.Labels) > 0 || slices.ContainsFunc(n.Properties, func(p game.Property) bool { return shapes[p.Name] != "" })
}

// losesCaption allows for a .lib, in which the name of a node without a point is its label.
func losesCaption(n *game.Node, f Format) bool {
	isLabel := f == Lib && (n.Parent() == nil || n.Move() == gomoku.Pass) && !holds(n, "GC")
	return !isLabel && Caption(n.Properties) != ""
}

// losesResult reports whether there is a result that the moves do not show.
func (r *Record) losesResult(Format) bool {
	end := r.Tree.MainEnd()
	_, isFoul := r.foul()
	isShown := isFoul || end.LastChange().State().Result().Over
	return !isShown && (r.Result.Over || end.Result().Over || holds(r.Tree.Root(), "RE"))
}

// losesRule reports whether the game has a rule of its own, and would be read under another.
func (r *Record) losesRule(f Format) bool {
	usual := gomoku.Freestyle
	if f == Lib {
		usual = gomoku.Renju
	}
	return !r.ruleIsAssumed && r.start().Rule() != usual
}

// losesSize reports whether the moves would be read on another board.
func (r *Record) losesSize(Format) bool {
	var d scannedGame
	for _, move := range r.plainMoves() {
		if p, ok := game.ParsePoint(move); ok {
			d.steps = append(d.steps, step{x: int16(p.Col), y: int16(p.Row)})
		}
	}
	board := r.start().Board()
	return d.fittingSize() != board.Size()
}

// accountedFor holds the properties that belong to another part, or say nothing about the game.
var accountedFor = append(strings.Fields("RU RE N GC PL ST"), libProperty, forcedProperty, foulProperty)

func (r *Record) losesDetails(f Format) bool {
	isDetail := func(p game.Property) bool { return shapes[p.Name] == "" && !slices.Contains(accountedFor, p.Name) }
	hasDetail := func(n *game.Node, _ Format) bool { return slices.ContainsFunc(n.Properties, isDetail) }
	return r.Title+r.Event+r.Date != "" || inSomeNode(hasDetail)(r, f)
}

// plainLosses returns where plainMoves are not the main line as it is.
func (r *Record) plainLosses() (lost losses) {
	board := r.start().Board()
	for _, n := range r.Tree.MainLine() {
		if game.IsChoice(n.Move()) {
			lost.lose("loss.choices")
		} else if game.IsSetUp(n.Move()) || n.Parent() == nil && board != gomoku.NewBoard(board.Size()) {
			lost.lose("loss.set-up")
		}
	}
	return lost
}
