package record

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// usualSizes are tried in turn for a game that states no size.
var usualSizes = [...]int{15, 19, 20}

// build plays a scanned game through.
func (d *scannedGame) build(options Options, report progress.Func) Record {
	size := d.boardSize(options)
	if d.hasRule {
		return d.replay(size, d.rule, report)
	}
	rule := options.ruleOr(gomoku.Freestyle)
	r := d.replay(size, rule, report)
	if r.Err != nil && rule == gomoku.Freestyle {
		if standard := d.replay(size, gomoku.Standard, report); standard.Err == nil {
			return standard
		}
	}
	return r
}

func (d *scannedGame) boardSize(options Options) int {
	return cmp.Or(d.size, options.Size, d.fittingSize())
}

func (d *scannedGame) fittingSize() int {
	fitting := max(usualSizes[0], d.fitted)
	for _, steps := range [...][]step{d.setUp, d.steps} {
		for _, s := range steps {
			if s.kind != stepStone && (s.kind != stepMove || s.text == oldPass) {
				continue
			}
			if i := slices.IndexFunc(usualSizes[:], func(size int) bool { return size > int(max(s.x, s.y)) }); i >= 0 {
				fitting = max(fitting, usualSizes[i])
			}
		}
	}
	return fitting
}

// A builder replays the steps of a scanned game into a record.
type builder struct {
	*scannedGame
	board  gomoku.Board // the start
	record Record
	forks  []*game.Node // where each open variation starts; nil inside a dead line
	dead   bool         // the current line has met a fault

	opening  bool    // the current variation has no node yet,
	waiting  []*step // and this is what it has said so far
	comments map[*game.Node][]string

	ends     map[*game.Node]bool // where a line has ended, which no later one continues
	mainRead bool                // the main line has been read to its end
	mainDead bool                // a fault ended it
}

func (d *scannedGame) newBuilder(size int) builder {
	return builder{scannedGame: d, board: gomoku.NewBoard(size), record: d.info, comments: map[*game.Node][]string{}, ends: map[*game.Node]bool{}}
}

func (d *scannedGame) replay(size int, rule gomoku.Rule, report progress.Func) Record {
	b := d.newBuilder(size)
	b.record.Tree = game.NewTree(b.start(rule))
	if b.record.Err != nil {
		return b.record
	}
	const stepsToAReport = 256
	for i := range d.steps {
		if i%stepsToAReport == 0 {
			report.Report(i, len(d.steps))
		}
		b.apply(i)
	}
	if d.stopped != nil {
		b.fail(d.stopped)
	}
	for n, parts := range b.comments {
		n.Comment = strings.Clone(strings.Join(parts, "\n")) // so as not to hold on to the file
	}
	b.finish(func() { report.Report(len(d.steps), len(d.steps)) })
	return b.record
}

func (b *builder) point(s *step) game.Point {
	if b.fromFoot {
		return game.Point{Col: int(s.x), Row: int(s.y)}
	}
	return game.Point{Col: int(s.x), Row: b.board.Size() - 1 - int(s.y)}
}

// fail ends the current line.
func (b *builder) fail(err error) {
	b.dead, b.mainDead = true, b.mainDead || !b.mainRead
	b.record.Err = cmp.Or(b.record.Err, err)
}

func (b *builder) apply(i int) {
	switch s := &b.steps[i]; {
	case s.kind == stepOpen:
		b.open(s)
	case s.kind == stepClose:
		b.close(s)
	case s.kind == stepFault:
		b.fail(s.fault())
	case b.dead, s.kind == stepStone:
	case s.kind == stepSetUp:
		b.setUpLater(i)
	case s.isMove():
		b.move(i)
	case s.kind == stepChoice:
		b.addNode(s, game.Choice+s.text)
	case b.opening:
		b.waiting = append(b.waiting, s)
	default:
		b.annotate(b.record.Tree.Current(), s)
	}
}

func (b *builder) open(s *step) {
	b.settle(s)
	if b.dead {
		b.forks = append(b.forks, nil)
	} else {
		b.forks, b.opening = append(b.forks, b.record.Tree.Current()), true
	}
}

func (b *builder) close(s *step) {
	b.settle(s)
	tree, last := b.record.Tree, len(b.forks)-1
	n := tree.Current()
	if b.forks[last] != nil && (!b.dead || !b.mainRead) {
		b.ends[n] = len(n.Children()) == 0
	}
	b.mainRead = b.mainRead || b.forks[last] != nil
	b.dead, b.forks, b.opening = !tree.Goto(b.forks[last]), b.forks[:last], false
}

// settle gives a node of its own to what a variation has said without a move.
func (b *builder) settle(s *step) {
	if len(b.waiting) > 0 && !b.dead {
		b.addNode(s, game.NoMove)
	}
	b.waiting = nil
}

// play makes a move at the cursor.
func (b *builder) play(move string) error {
	tree := b.record.Tree
	if b.ends[tree.Current()] {
		return tree.Branch(move)
	}
	return tree.Play(move)
}

// arrived gives the node at the cursor what its variation said before it.
func (b *builder) arrived() {
	for _, s := range b.waiting {
		b.annotate(b.record.Tree.Current(), s)
	}
	b.opening, b.waiting = false, nil
}

// addNode makes a move that places no stone of a player's, and reports whether it could.
func (b *builder) addNode(s *step, move string) bool {
	if err := b.play(move); err != nil {
		b.fail(s.place.mark(err.(*diag.Diagnostic))) //nolint:errorlint // a Tree gives no other
		return false
	}
	b.arrived()
	return true
}

func (b *builder) annotate(n *game.Node, s *step) {
	switch s.kind {
	case stepComment:
		b.comments[n] = append(b.comments[n], s.text)
	case stepLabel:
		if p := b.point(s); b.board.Contains(p) {
			n.Labels = slices.DeleteFunc(n.Labels, func(l game.Label) bool { return l.Point == p })
			n.Labels = append(n.Labels, game.Label{Point: p, Text: strings.Clone(s.text)})
		} else {
			b.record.warn(s.place.mark(diag.New("record.label-off-board", quote(s.text))))
		}
	case stepProperty:
		n.Properties = append(n.Properties, game.Property{Name: strings.Clone(s.text)})
	case stepValue:
		last := &n.Properties[len(n.Properties)-1]
		last.Values = append(last.Values, strings.Clone(s.text))
	}
}

// keep gives the node at the cursor a property of one value.
func (b *builder) keep(name, value string) {
	n := b.record.Tree.Current()
	n.Properties = slices.Insert(n.Properties, 0, game.Property{Name: name, Values: []string{value}})
}

// move plays a step. A second move by one colour is taken to follow a pass.
func (b *builder) move(i int) {
	s, tree := &b.steps[i], b.record.Tree
	p, before := b.point(s), tree.Current()
	name := s.text
	switch {
	case s.kind == stepMove && b.board.Contains(p):
		name = p.String()
	case s.kind == stepPass, s.text == oldPass:
		name = gomoku.Pass
	default:
		b.illegal(s, name, diag.New("game.no-such-point", name))
		return
	}
	var err error
	if before.State().Turn() != s.stone.Side() {
		err = b.play(gomoku.Pass)
	}
	last := tree.Current()
	if err == nil {
		err = b.play(name)
		if err == nil || b.isForced(i) && tree.Force(name) == nil {
			if last != before {
				b.warnOfPass(s, last.Number())
			}
			b.arrived()
			return
		}
	}
	if name != gomoku.Pass && isFoul(last.State(), p) && b.endsLine(i) {
		if last != before {
			b.warnOfPass(s, last.Number())
		}
		b.endOnFoul(s, err)
		return
	}
	if last != before && len(last.Children()) == 0 {
		tree.Delete(last) // the pass was not the record's own
	}
	b.illegal(s, name, err)
}

// warnOfPass tells of the pass with some number, which was put before a step.
func (b *builder) warnOfPass(s *step, number int) {
	b.record.warn(s.place.mark(diag.New("record.pass-put-in", number)))
}

func (b *builder) illegal(s *step, name string, cause error) {
	b.fail(s.place.mark(diag.New("game.illegal-move", b.record.Tree.Current().Number()+1, name, cause)))
}

// isForced reports whether the node of the move at step i has forcedProperty.
func (b *builder) isForced(i int) bool {
	for _, s := range b.steps[i+1:] {
		if s.kind == stepProperty && s.text == forcedProperty {
			return true
		}
		if s.rank() < wordsRank || s.kind == stepOpen || s.kind == stepClose {
			break
		}
	}
	return false
}

// isFoul reports whether p is a forbidden point for the side to move.
func isFoul(state game.State, p game.Point) bool {
	s := state.(gomoku.State)
	board := s.Board()
	_, forbidden := board.Forbidden(p)
	return forbidden && s.Rule() == gomoku.Renju && s.Turn() == game.First && !s.Result().Over
}

// endsLine reports whether nothing but words follows step i in its line.
func (b *builder) endsLine(i int) bool {
	for _, s := range b.steps[i+1:] {
		if s.isMove() || s.kind == stepSetUp || s.kind == stepOpen || s.kind == stepClose {
			return s.kind == stepClose
		}
	}
	return true
}

// endOnFoul ends a line with Black losing by a forbidden move, which no State
// takes, and which is therefore kept as a property.
func (b *builder) endOnFoul(s *step, cause error) {
	p := b.point(s)
	b.record.warn(s.place.mark(diag.New("record.ends-on-foul", b.record.Tree.Current().Number()+1, cause)))
	if !b.mainRead {
		b.record.Result = game.Result{Over: true, Winner: game.Second, Reason: "result.foul", Points: []game.Point{p}}
	}
	if b.addNode(s, game.NoMove) {
		b.keep(foulProperty, sgfName(p, b.board.Size()))
	}
}

// finish settles the result, and puts the cursor on the last move of the main line.
// It goes through the whole tree more than once, and calls pause in between.
func (b *builder) finish(pause func()) {
	r, tree := &b.record, b.record.Tree
	r.takeInfo()
	r.ruleIsAssumed = !b.hasRule
	if stated := b.statedRule; !b.hasRule && stated.words != "" {
		rule := diag.Term("rule." + r.start().Rule().String())
		r.warn(stated.place.mark(diag.New("record.unknown-rule", quote(stated.words), rule)))
	}
	if end := tree.MainEnd(); end.Move() == game.NoMove && len(end.Parent().Children()) == 1 {
		if r.Result.Over && len(end.Properties) == 1 && end.Comment == "" && end.Labels == nil {
			end.Properties = nil // the forbidden move, which the result has too
		}
		if end.IsBlank() {
			tree.Delete(end)
		}
	}
	if !r.Result.Over {
		r.Result = r.statedResult()
	}
	if r.Result.Reason == "result.resigned" && !b.mainDead {
		b.resign(r.Result.Winner.Other())
	}
	if result := tree.MainEnd().Result(); result.Over {
		r.Result = result
	}
	if stated := r.statedResult(); stated.Over && (stated.Drawn != r.Result.Drawn || !stated.Drawn && stated.Winner != r.Result.Winner) {
		r.warn(diag.New("record.other-result"))
	}
	pause()
	r.bindInfo()
	pause()
	tree.Rewind()
	pause()
	tree.Goto(tree.MainEnd().LastChange())
}

// resign ends the main line, in place of any node without a move that does.
func (b *builder) resign(loser game.Side) {
	tree := b.record.Tree
	end := tree.MainEnd()
	replaces := end.Move() == game.NoMove && !holds(end, "PL")
	tree.Goto(end)
	if replaces {
		tree.Back()
	}
	if tree.Play(game.Resign(loser)) != nil { // the board has decided already
		return
	}
	n := tree.Current()
	if replaces {
		n.Comment, n.Labels, n.Properties = end.Comment, end.Labels, end.Properties
		tree.Delete(end)
		tree.Promote(n)
	}
}
