package session

import (
	"cmp"
	"errors"

	"sanqi/app/internal/nav"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Link returns an address of the screen at path that holds the whole game, or
// none of it if the game is Secret.
func (s *Session) Link(path string) nav.Route {
	if s.Secret() {
		return nav.To(path)
	}
	route := nav.To(path).With("rule", s.Rule).With("start", s.Start).
		With("name", s.Name).With("first", s.Players[game.First]).With("second", s.Players[game.Second])
	for _, key := range sharedExtras {
		route = route.With(key, s.Extra[key])
	}
	return route.With("moves", s.Tree.String())
}

// sharedExtras is the part of Extra that belongs to the game and not to a player.
var sharedExtras = []string{"event", "date", "result", "reason", "result-at"}

func fromLink(gameName string, route nav.Route) Saved {
	saved := Saved{
		Setup: Setup{gameName, route.Get("rule"), route.Get("start")}, Moves: route.Get("moves"), Record: route.Get("moves") != "",
		Name: route.Get("name"), Players: [2]string{route.Get("first"), route.Get("second")}, Extra: map[string]string{},
	}
	for _, key := range sharedExtras {
		if value := route.Get(key); value != "" {
			saved.Extra[key] = value
		}
	}
	return saved
}

// Route returns the address at which the screen at path shows this session: by
// its ID once it is stored, and until then as a link.
func (s *Session) Route(path string) nav.Route {
	if s.ID() == "" {
		return s.Link(path)
	}
	return nav.To(path).With("id", s.ID())
}

// IsLink reports whether an address holds a game of its own.
func IsLink(route nav.Route) bool {
	return route.Get("id") == "" && route.Get("rule")+route.Get("start")+route.Get("moves") != ""
}

// FromRoute opens the game that an address names: a stored one, one held in a
// link, or else the game in progress. The session is nil if there is none. With
// an error there may still be a session: a link's moves up to the fault.
func FromRoute(gameName string, route nav.Route) (*Session, error) {
	if IsLink(route) {
		s, err := New(fromLink(gameName, route))
		if err != nil {
			err = diag.New("session.broken-link", err)
		}
		if s != nil && s.Secret() {
			return nil, cmp.Or[error](err, diag.New("battle.secret-link"))
		}
		return s, err
	}
	if id := route.Get("id"); id != "" {
		return openAs(gameName, id)
	}
	s, err := openAs(gameName, InProgress(gameName))
	if errors.Is(err, diag.New("store.missing")) { // never played, or since deleted
		return nil, nil
	}
	return s, err
}

func openAs(gameName, id string) (*Session, error) {
	s, err := Open(id)
	if err == nil && s.Game != gameName {
		return nil, diag.New("store.missing")
	}
	return s, err
}
