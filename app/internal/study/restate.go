package study

import "sanqi/rules/game"

// A Step is a move, with what is said of the position after it.
type Step struct {
	Move       string
	Comment    string
	Labels     []game.Label
	Properties []game.Property
}

// restated is a line that Restate has just added.
type restated struct {
	first, last *game.Node // first is nil if the tree had all of it
}

// Restate goes to another form of the position on the board, such as its mirror image, by steps
// from the start. Those that are new are a variation, and in a book are only tried. They become the
// main line only in place of a bare line of moves. When one Restate follows another, it takes the place
// of that. If a move is illegal, nothing changes.
func (a *Analysis) Restate(steps []Step) error {
	check := game.NewTree(a.tree.Root().State())
	for _, step := range steps {
		if err := check.Play(step.Move); err != nil {
			return err
		}
	}
	if a.game.HasBook() {
		a.dropTrial()
		added, err := a.addLine(steps)
		a.trial = added.first
		a.afterStep()
		return err
	}
	var added restated
	var err error
	follows := a.restated.last == a.tree.Current()
	if !follows {
		a.last = edit{}
	}
	a.change(edit{kind: "restate"}, a.tree.Current(), func() bool {
		leads := a.tree.Current() == a.tree.MainEnd()
		replaces := follows && a.restated.first != nil
		if replaces {
			deleteLine(a.tree, a.restated.first)
		}
		leads = leads && a.isBareLine()
		added, err = a.addLine(steps)
		if leads {
			a.tree.Promote(added.last)
		}
		return replaces || added.first != nil
	})
	a.restated = added
	return err
}

// addLine fails only if the tree is full.
func (a *Analysis) addLine(steps []Step) (added restated, err error) {
	a.tree.Goto(a.tree.Root())
	for _, step := range steps {
		isNew := game.IsSetUp(step.Move) || a.tree.Current().Child(step.Move) == nil
		err = a.add(step.Move)
		if err != nil {
			break
		}
		n := a.tree.Current()
		if isNew {
			n.Comment, n.Labels, n.Properties = step.Comment, step.Labels, step.Properties
			if added.first == nil {
				added.first = n
			}
		}
	}
	added.last = a.tree.Current()
	return added, err
}

// isBareLine reports whether the study is one line that has no ending, and of whose moves nothing is said.
func (a *Analysis) isBareLine() bool {
	line := a.tree.MainLine()
	for _, n := range line {
		isNoted := n.Comment != "" || len(n.Labels) > 0 || n.Ply() > 0 && len(n.Properties) > 0
		if isNoted || len(n.Children()) > 1 {
			return false
		}
	}
	end := line[len(line)-1]
	return !a.isEnd(end) && !end.Result().Over
}
