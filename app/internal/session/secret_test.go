package session

import (
	"strings"
	"testing"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

func TestSecretGamesGoIntoNoLink(t *testing.T) {
	const opening = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"
	store.Use(store.Memory{})
	for rule, secret := range map[string]bool{"hidden": true, "flip": true, "open": false} {
		s := start(t, Saved{Setup: Setup{Game: "junqi", Rule: rule, Start: opening}})
		_, err := FromRoute("junqi", nav.To("/play").With("rule", rule).With("start", opening))
		if link := s.Route("/play").String(); strings.Contains(link, "ghmzm") == secret || (err != nil) != secret {
			t.Errorf("%s: its link is %s, and one that was made up gives %v", rule, link, err)
		}
		if err := s.Play(game.Resign(game.First)); err != nil {
			t.Fatal(err)
		}
		s.Goto(s.Tree.Root())
		if _, err := FromRoute("junqi", s.Link("/play")); err != nil || !IsLink(s.Link("/play")) {
			t.Errorf("%s: the finished game's link gives %v", rule, err)
		}
	}
}
