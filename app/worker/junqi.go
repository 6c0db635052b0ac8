package worker

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

// junqiMove reads the view of the player to move. The worker is never told more.
func junqiMove(r job.Request, _ func(string)) (string, error) {
	view, err := junqi.ParseView(r.Position)
	if err != nil {
		return "", err
	}
	level := engine.Easy + engine.Player(min(max(r.Level-1, 0), int(engine.Hard-engine.Easy)))
	move, ok := level.Choose(&view, r.Seed)
	if !ok {
		return "", errors.New("worker: the game is over")
	}
	return move.String(), nil
}
