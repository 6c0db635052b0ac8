package puzzles

import (
	"cmp"
	"encoding/json"

	"sanqi/app/internal/store"
)

// toVersion2 finds each puzzle's first try, and gives a missed one the two longer waits
// that version 1 lacked. That knew a miss by its time, or at first only while it was owed.
func toVersion2(fields store.Fields) error {
	if fields["puzzles"] == nil {
		return nil
	}
	var records map[string]store.Fields
	if err := json.Unmarshal(fields["puzzles"], &records); err != nil {
		return err
	}
	for _, r := range records {
		var old struct{ At, Missed, Owed int64 }
		text, _ := json.Marshal(r) // it has just been read
		if err := json.Unmarshal(text, &old); err != nil {
			return err
		}
		if old.At == 0 {
			continue
		}
		first := firstTry{At: cmp.Or(old.Missed, old.At), Result: passed}
		if old.Missed > 0 || old.Owed > 0 {
			first.Result = failed
		}
		if old.Owed > 0 {
			r["owed"], _ = json.Marshal(old.Owed + 2)
		}
		r["first"], _ = json.Marshal(first)
		delete(r, "missed")
	}
	fields["puzzles"], _ = json.Marshal(records)
	return nil
}
