package analysis

// SetComment changes the comment of the move on the board.
func (c *Controller) SetComment(text string) {
	c.study.SetComment(text)
	c.edited()
}

// Promote makes the line on the board the main line.
func (c *Controller) Promote() {
	c.study.Promote()
	c.edited()
}

// KeepTrial adds to a book the moves that were only tried in it.
func (c *Controller) KeepTrial() {
	c.study.KeepTrial()
	c.edited()
}

// Delete removes the move on the board, and all that follows it.
func (c *Controller) Delete() {
	c.study.Delete()
	c.edited()
	c.boardChanged()
}

// Undo takes back the last edit.
func (c *Controller) Undo() {
	c.study.Undo()
	c.edited()
	c.boardChanged()
}
