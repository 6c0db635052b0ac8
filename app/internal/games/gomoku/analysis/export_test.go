package analysis

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/study"
)

// These let the tests do what the screen's buttons do. They stand outside the package, since they need the whole game.

const (
	Pause            = pause
	Threat, Defences = threat, defences
	Marking, Leaving = marking, leaving
)

func (s *Screen) Controller() *Controller { return s.c }

func (c *Controller) Study() *study.Analysis    { return c.study }
func (c *Controller) Found() job.Findings       { return c.search.Findings }
func (c *Controller) Line() *advice.Line        { return c.line }
func (c *Controller) Hits() []explore.Hit       { return c.finder.hits.First }
func (c *Controller) ToggleQuestion(q question) { c.toggleQuestion(q) }
func (c *Controller) OpenTool(t tool)           { c.openTool(t) }
func (c *Controller) ChoosePen(pen string)      { c.pen = pen }
func (c *Controller) OpenComment()              { c.writing = true }
func (c *Controller) OpenFinder()               { c.finder.open = true }

func (c *Controller) TransformBy(name string) {
	for _, t := range transforms {
		if t.name == name {
			c.Transform(t.Transform)
		}
	}
}

const SettingUp = settingUp

func (c *Controller) ChooseBrush(brush string) { c.brush = brush }
