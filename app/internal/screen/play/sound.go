package play

import (
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/cue"
)

// sound lets what is new in a scene be heard. Call it once the board has its OnPick.
func (v *View) sound(scene page.Scene) {
	refusal := scene.Alert
	if err := v.c.Refusal(); err != nil {
		refusal = v.L.Explain(err)
	}
	c := v.c.Client
	v.cues.Play(cue.Moment{
		Branch: c, Board: scene.Board, Refusal: refusal,
		Players: c.Players(), Here: c.Here(), Covered: c.Covered(), Secret: c.KeepsSecrets(), Skipping: v.c.table.State().Skipping,
	})
}
