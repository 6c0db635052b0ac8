package main

import (
	"bytes"
	"fmt"
	"html"
	"net/url"
	"strings"
)

// hosting is what the page must know of the place where it is served.
type hosting struct {
	downloads string // the platforms whose archives lie in downloads/, and are no part of the site
	relay     string // "" for mqtt beside the site
}

// tell writes that into the page.
func (h hosting) tell(page []byte) ([]byte, error) {
	page = addMeta(page, "downloads", h.downloads)
	if h.relay == "" {
		return page, nil
	}
	relay, err := url.Parse(h.relay)
	if err != nil || relay.Scheme != "ws" && relay.Scheme != "wss" || relay.Host == "" || strings.ContainsAny(h.relay, ` #;"'`) {
		return nil, fmt.Errorf("the relay %q is not an address such as wss://example.org/mqtt", h.relay)
	}
	if relay.Scheme == "ws" { // the policy allows only relays with TLS, and those on the user's own machine
		page = bytes.Replace(page, []byte("connect-src "), []byte("connect-src ws://"+relay.Host+" "), 1)
	}
	return addMeta(page, "relay", h.relay), nil
}

// addMeta adds nothing for an empty content.
func addMeta(page []byte, name, content string) []byte {
	if content == "" {
		return page
	}
	meta := fmt.Appendf(nil, `<meta name="%s" content="%s"></head>`, name, html.EscapeString(content))
	return bytes.Replace(page, []byte("</head>"), meta, 1)
}
