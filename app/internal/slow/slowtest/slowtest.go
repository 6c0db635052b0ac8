// Package slowtest stands in for the dialog of slow work.
package slowtest

import (
	"testing"

	"sanqi/app/internal/slow"
)

// A User sees slow work, which gives a turn at each of its reports.
type User struct {
	Stops    bool // whatever can be stopped
	Titles   []string
	Percents []int
	Open     int // how many dialogs are
}

// Watch shows all slow work to a User, until the test ends.
func Watch(t *testing.T) *User {
	u := new(User)
	slow.Use(func(title string, _ bool) slow.Display {
		u.Titles = append(u.Titles, title)
		u.Open++
		return u
	}, 0)
	t.Cleanup(func() { slow.Use(nil, 0) })
	return u
}

// Turn implements slow.Display.
func (u *User) Turn(percent int) bool {
	u.Percents = append(u.Percents, percent)
	return u.Stops
}

// Close implements slow.Display.
func (u *User) Close() { u.Open-- }
