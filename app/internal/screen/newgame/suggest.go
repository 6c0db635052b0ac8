package newgame

import "time"

// Suggest takes the user's rating from the Tally, once that is complete. It chooses the level
// that suits the rating, unless the user has chosen another or is preparing to play.
func (c *Controller) Suggest() {
	if c.Tally.Unread() > 0 {
		return
	}
	f := c.Form
	f.Standing = c.game.Standing(c.Tally.Counted(), time.Now())
	if f.Even && f.Preparation == nil {
		f.Level = f.suggested()
	}
}

func (f *Form) suggested() int { return max(f.game.EvenLevel(f.Standing), gentlest) }

// ChooseLevel takes the user's choice. Unless it is the suggested level, it stays whatever their rating does.
func (f *Form) ChooseLevel(level int) { f.Level, f.Even = level, level == f.suggested() }
