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
	address   string // that of the site, or "" if it is not known
}

// tell writes that into the page.
func (h hosting) tell(page []byte) ([]byte, error) {
	page, err := h.placePreview(addMeta(page, "downloads", h.downloads))
	if err != nil {
		return nil, err
	}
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

// placePreview gives the picture of a link's preview an absolute address, without which most chat apps show none.
func (h hosting) placePreview(page []byte) ([]byte, error) {
	if h.address == "" {
		return page, nil
	}
	site, err := url.Parse(h.address)
	if err != nil || site.Scheme != "http" && site.Scheme != "https" || site.Host == "" {
		return nil, fmt.Errorf("the site %q is not an address such as https://example.org/sanqi/", h.address)
	}
	folder := url.URL{Scheme: site.Scheme, Host: site.Host, Path: strings.TrimSuffix(site.Path, index)}
	const picture = "screenshots/link.png"
	absolute := html.EscapeString(folder.JoinPath(picture).String())
	return bytes.ReplaceAll(page, []byte(`"`+picture+`"`), []byte(`"`+absolute+`"`)), nil
}

// addMeta adds nothing for an empty content.
func addMeta(page []byte, name, content string) []byte {
	if content == "" {
		return page
	}
	meta := fmt.Appendf(nil, `<meta name="%s" content="%s"></head>`, name, html.EscapeString(content))
	return bytes.Replace(page, []byte("</head>"), meta, 1)
}
