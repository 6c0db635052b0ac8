package remote

import (
	"net/netip"
	"net/url"
	"strings"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
)

// What the user has set for every table.
const (
	OwnName  store.Setting = "friends.name"
	OwnRelay store.Setting = "friends.relay" // "" for the site's
)

// SetOwnName takes a name as it was typed.
func SetOwnName(typed string) { OwnName.Set(CleanName(typed)) }

// SetOwnRelay takes an address as it was typed. It refuses one that the page's content security
// policy would: a relay on another machine must be reached with TLS.
func SetOwnRelay(typed string) error {
	address := strings.TrimSpace(typed)
	if scheme, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = strings.ToLower(scheme) + "://" + rest // a phone begins with a capital
	}
	if err := CheckRelay(address); err != nil {
		return err
	}
	if strings.HasPrefix(address, "ws:") && !IsOnThisMachine(address) {
		return diag.New("friends.plain-relay")
	}
	OwnRelay.Set(address)
	return nil
}

// IsOnThisMachine reports whether an address means another machine to each who reads it.
func IsOnThisMachine(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	host := strings.ToLower(parsed.Hostname())
	ip, _ := netip.ParseAddr(host) // a name is neither of these
	return ip.IsLoopback() || ip.IsUnspecified() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}
