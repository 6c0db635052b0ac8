package referee

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/diag"
)

// carry imports the backup of one device on another, stays there, and counts its games.
func carry(t *testing.T, from, to store.Memory) int {
	t.Helper()
	store.Use(from)
	files, _ := storetest.Export()
	store.Use(to)
	if _, err := store.Import([]byte(files[0]), nil); err != nil {
		t.Fatal(err)
	}
	return len(TwoArmies.documents.IDs())
}

func collideOn(device store.Memory, words string) {
	store.Use(device)
	openDesk(TwoArmies).collide(words)
}

func TestALogThatGoesOnStaysOne(t *testing.T) {
	laptop, phone := store.Memory{}, store.Memory{}
	collideOn(laptop, "Ab")
	carry(t, laptop, phone)
	collideOn(phone, "cD")
	if there, back := carry(t, laptop, phone), carry(t, phone, laptop); there != 1 || back != 1 {
		t.Errorf("there are %d and %d games", there, back)
	}
	wantStored(t, "hidden Ab cD")
}

func TestLogsWithoutALineageMergeInEitherOrder(t *testing.T) {
	device := func(date int, data string) store.Memory {
		return store.Memory{"sanqi.doc.referee.table": fmt.Sprintf(`{"version":1,"updated":%d,"data":{%s}}`, date, data)}
	}
	for _, test := range []struct {
		earlier, later, want string
		games                int
		opened               bool
	}{
		{`"log":"hidden Ab"`, `"log":"hidden Ab cD"`, "hidden Ab cD", 1, false},
		{`"log":"hidden Ab cD"`, `"log":"hidden Ab","opened":true`, "hidden Ab cD", 1, true},
		{`"log":"hidden Ab cD"`, `"log":"hidden Ab","earlier":[{"log":"hidden Ab cD","left":1}]`, "hidden Ab", 1, false},
		{`"log":"hidden","earlier":[{"log":"hidden Ef","left":0,"new":true}]`, `"log":"hidden Ab"`, "hidden Ab", 2, false},
		{`"log":"hidden Ab ??"`, `"log":"hidden Ab cD"`, "hidden Ab cD", 2, false},
	} {
		for i := range 2 {
			devices := []store.Memory{device(1, test.earlier), device(2, test.later)}
			games := carry(t, devices[i], devices[1-i])
			store.Setting("device").Set("here")
			if g := openDesk(TwoArmies).game; games != test.games || g.referee.String() != test.want || g.opened != test.opened {
				t.Errorf("%+v: %d games, and shown is %+v", test, games, g.state())
			}
		}
	}
}

func TestOnlyLogsThatPartAreAConflict(t *testing.T) {
	for theirs, conflict := range map[string]bool{"Ab Ef": true, "Ef cD": false} {
		laptop, phone := store.Memory{}, store.Memory{}
		collideOn(laptop, "Ab cD")
		collideOn(phone, theirs)
		games := carry(t, phone, laptop)
		if problem := openDesk(TwoArmies).problem; games != 2 || errors.Is(problem, diag.New("referee.conflict")) != conflict {
			t.Errorf("%s: %d games, %v", theirs, games, problem)
		}
	}
}

func TestALogFromABackupCanBeTakenUp(t *testing.T) {
	for _, isOver := range []bool{false, true} {
		laptop, phone := store.Memory{}, store.Memory{}
		collideOn(laptop, "Ab cD")
		time.Sleep(2 * time.Millisecond) // dates are in milliseconds
		collideOn(phone, "Ef")
		if isOver {
			openDesk(TwoArmies).end()
		}
		carry(t, laptop, phone)
		d := openDesk(TwoArmies)
		time.Sleep(2 * time.Millisecond)
		d.switchGame()
		wantStored(t, "hidden Ab cD")
		if (d.other == "") != isOver {
			t.Fatalf("the other game is %q", d.other)
		}
		time.Sleep(2 * time.Millisecond)
		if !isOver {
			d.switchGame()
			wantStored(t, "hidden Ef")
		}
	}
}
