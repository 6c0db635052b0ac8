// Package remote lets devices play at one table. The inviting device has the Holder, and each other a Guest.
// They exchange sealed messages through a relay, which is any MQTT broker and is trusted with nothing.
//
// The relay may drop, repeat, reorder and forge messages. So each one says how things stand, and not what has
// changed, and a guest repeats what it asks until that is answered. docs/maintaining/remote.md has the protocol.
//
// Nothing here is safe for use by several goroutines at once.
package remote

import (
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"sanqi/app/internal/nav"
	"sanqi/rules/diag"
)

// protocol numbers the messages and the rules behind them. Releases can play together only if it is the same.
const protocol = 1

// An Invitation is all that the link to a table holds.
type Invitation struct {
	Table  Key    `json:"table"`           // the public key of the device that holds the table
	Secret Key    `json:"secret"`          // which shows that a device has been given the link
	Relay  string `json:"relay,omitempty"` // "" for the site's own
	From   string `json:"from,omitempty"`  // the name of whoever invites
}

// ErrOtherRelease says that a table was opened by a release that this one cannot play with.
var ErrOtherRelease = diag.New("friends.other-release")

// Route returns the address of the invitation, for the screen at path.
func (i Invitation) Route(path string) nav.Route {
	key := base64.RawURLEncoding.EncodeToString(append(i.Table[:], i.Secret[:]...))
	return nav.To(path).With("v", strconv.Itoa(protocol)).With("relay", i.Relay).With("from", i.From).With("key", key)
}

// IsInvitation reports whether an address holds any part of an invitation.
func IsInvitation(route nav.Route) bool { return route.Get("v")+route.Get("key") != "" }

// ParseInvitation reads what Route wrote. Its error is a *diag.Diagnostic.
func ParseInvitation(route nav.Route) (Invitation, error) {
	i := Invitation{Relay: route.Get("relay"), From: CleanName(route.Get("from"))}
	key := strings.TrimRight(route.Get("key"), ".,;:!?)]> 。，！）") // a chat may take the end of a sentence into the link
	keys, err := base64.RawURLEncoding.DecodeString(key)
	switch version, _ := strconv.Atoi(route.Get("v")); {
	case version > 0 && version != protocol:
		return Invitation{}, ErrOtherRelease
	case version != protocol || err != nil || len(keys) != 2*len(Key{}):
		return Invitation{}, diag.New("friends.bad-link")
	}
	i.Table, i.Secret = Key(keys), Key(keys[len(i.Table):])
	return i, CheckRelay(i.Relay)
}

// CheckRelay says why a text is not the address of a relay, unless it is "".
func CheckRelay(address string) error {
	u, err := url.Parse(address)
	isAddress := err == nil && (u.Scheme == "ws" || u.Scheme == "wss") && u.Hostname() != "" && !strings.ContainsAny(address, " #")
	if address != "" && !isAddress {
		return diag.New("friends.bad-relay")
	}
	return nil
}

// LongestName is how many characters of a person's name are kept.
const LongestName = 24

// CleanName returns a name on one line, without the characters that would change how the text around it is shown.
func CleanName(name string) string {
	kept := []rune(strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, name)), " "))
	return strings.TrimSpace(string(kept[:min(len(kept), LongestName)]))
}
