// Package expert joins the coach to the engine. Like that, it is for the worker and the terminal.
package expert

import (
	"sanqi/rules/junqi/coach"
	"sanqi/rules/junqi/engine"
)

// Oracle answers with the knowledge of the top level.
var Oracle = coach.Oracle{Odds: engine.Odds, Chance: engine.Chance, Prospects: engine.Prospects, Candidates: engine.Candidates}
