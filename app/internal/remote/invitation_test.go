package remote_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/remote"
	"sanqi/rules/diag"
)

var invitation = remote.Invitation{Table: remote.Key{1, 2}, Secret: remote.Key{31: 0xff}, Relay: "wss://relay.example:8884/mqtt?a=b&c", From: "Ann & <Bo>"}

func TestAnInvitationIsReadBack(t *testing.T) {
	route := nav.Parse(invitation.Route("/gomoku/table").String())
	if got, err := remote.ParseInvitation(route); got != invitation || err != nil || !remote.IsInvitation(route) {
		t.Errorf("%s gives %+v, %v", route, got, err)
	}
}

func TestABadInvitationSaysWhy(t *testing.T) {
	link := invitation.Route("/gomoku/table").String()
	for bad, want := range map[string]string{
		link[:len(link)-3]:                         "friends.bad-link",
		link + "AAAA":                              "friends.bad-link",
		strings.Replace(link, "v=1", "v=", 1):      "friends.bad-link",
		strings.Replace(link, "v=1", "v=2", 1):     "friends.other-release",
		strings.Replace(link, "=wss", "=https", 1): "friends.bad-relay",
	} {
		if _, err := remote.ParseInvitation(nav.Parse(bad)); !errors.Is(err, diag.New(want)) {
			t.Errorf("%s: got %v, want %s", bad, err, want)
		}
	}
}

func TestARelayIsAWebSocketAddress(t *testing.T) {
	for address, want := range map[string]bool{
		"": true, "ws://relay.example": true, "wss://[2001:db8::1]:8884/mqtt": true,
		"relay.example": false, "ws://": false, "ws:///mqtt": false, "ws://relay.example:x": false, "ws://relay.example/#": false, "ws://relay\n.example": false,
	} {
		if err := remote.CheckRelay(address); (err == nil) != want {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func FuzzParseInvitation(f *testing.F) {
	f.Add(invitation.Route("/gomoku/table").String())
	f.Add(remote.Invitation{From: " a\u202e\n\xff" + strings.Repeat("b ", 20)}.Route("/").String())
	f.Fuzz(func(t *testing.T, link string) {
		i, err := remote.ParseInvitation(nav.Parse(link))
		if err != nil {
			return
		}
		if utf8.RuneCountInString(i.From) > remote.LongestName || strings.ContainsFunc(i.From, unicode.IsControl) {
			t.Errorf("the name is %q", i.From)
		}
		if again, err := remote.ParseInvitation(nav.Parse(i.Route("/").String())); again != i || err != nil {
			t.Errorf("%+v is read back as %+v, %v", i, again, err)
		}
	})
}
