package review

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/screen/advice"
	"sanqi/rules/coach"
)

func (s *Screen) Controller() *Controller { return s.c }

// NoteOn returns the note on a move, which must have one.
func (c *Controller) NoteOn(ply int) coach.Note {
	return *c.find(func(n coach.Note) bool { return n.Ply == ply })
}

func (c *Controller) Line() *advice.Line { return c.line }

// ForgetLast does to the last review what a reload does.
func ForgetLast() { last.request = job.Request{} }
