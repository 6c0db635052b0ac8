package chance

import "testing"

func TestAHigherScoreIsNeverLessHopeful(t *testing.T) {
	for score := -30_000; score < 30_000; score += 10 {
		if Fitted.At(score+10) < Fitted.At(score) {
			t.Fatalf("the chance falls after %d", score)
		}
	}
	if lost, even, won := Fitted.At(-30_000), Fitted.At(0), Fitted.At(30_000); lost > 0.0001 || even < 0.45 || even > 0.55 || won < 0.9999 {
		t.Errorf("lost %v, even %v, won %v", lost, even, won)
	}
}
