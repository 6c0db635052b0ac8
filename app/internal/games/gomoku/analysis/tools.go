package analysis

import (
	"strings"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/screen/setup"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// A tool works on the board. While one is open, its bar stands right below that.
type tool string

// The tools, by the names that their buttons and messages have.
const (
	settingUp tool = "set-up"
	marking   tool = "mark"
	turning   tool = "turn"
	leaving   tool = "leave-out"
)

// labelPen is the pen that writes a label. The others are the shapes of marks.
const labelPen = "label"

func (c *Controller) openTool(t tool) {
	c.tool, c.pen, c.brush, c.problem = t, labelPen, gomoku.Black.String(), nil
	if t == leaving && c.search.asks == defences { // which tries every move
		c.boardChanged()
	}
}

// toolTakesPoints reports whether a point that is picked goes to the tool, and makes no move.
func (c *Controller) toolTakesPoints() bool {
	return c.tool == marking || c.tool == leaving || c.tool == settingUp && c.brush != setup.InTurn
}

func (c *Controller) pickWithTool(p game.Point) {
	switch {
	case c.tool == settingUp:
		c.paint(p)
	case c.tool == leaving:
		c.toggleLeftOut(p)
	case c.pen == labelPen:
		c.labelling = &p
	default:
		explore.ToggleMark(c.study, record.Mark{Point: p, Shape: c.pen})
		c.edited()
	}
}

// SetLabel writes on the point that was picked for a label, and closes that dialog.
func (c *Controller) SetLabel(text string) {
	if c.labelling == nil {
		return
	}
	p := *c.labelling
	c.study.SetLabel(explore.LabelOwner(c.study.Current(), p), game.Label{Point: p, Text: strings.TrimSpace(text)})
	c.labelling = nil
	c.edited()
}

// Transform goes to the position on the board, turned, mirrored or shifted.
func (c *Controller) Transform(t explore.Transform) {
	c.problem = t.Apply(c.study)
	if c.problem == nil {
		c.edited()
		c.boardChanged()
	}
}
