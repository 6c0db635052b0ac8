package chance

import "testing"

func TestAHigherScoreIsMoreHopefulOnEveryBoard(t *testing.T) {
	for filled := 0.0; filled <= 1; filled += 0.03 {
		lost, behind, ahead, won := Fitted.At(-30_000, filled), Fitted.At(-200, filled), Fitted.At(200, filled), Fitted.At(30_000, filled)
		if lost > 0.001 || behind >= 0.5 || ahead <= 0.5 || won < 0.999 {
			t.Errorf("at %.2f: %v, %v, %v, %v", filled, lost, behind, ahead, won)
		}
	}
}

func TestALeadCountsForLessOnAFullBoard(t *testing.T) {
	if early, late := Fitted.At(300, 0.05), Fitted.At(300, 0.7); early < 0.75 || late > 0.55 {
		t.Errorf("early %v, late %v", early, late)
	}
}
