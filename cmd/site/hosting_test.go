package main

import (
	"bytes"
	"image/png"
	"io/fs"
	"strings"
	"testing"
)

func TestThePageNamesItsRelayAndMayReachIt(t *testing.T) {
	const page = `<head><meta content="connect-src 'self' wss:;"></head>`
	for relay, want := range map[string]string{
		"":                           page,
		"wss://example.org/mqtt?a&b": `<head><meta content="connect-src 'self' wss:;"><meta name="relay" content="wss://example.org/mqtt?a&amp;b"></head>`,
		"ws://192.168.1.5:9001/mqtt": `<head><meta content="connect-src ws://192.168.1.5:9001 'self' wss:;"><meta name="relay" content="ws://192.168.1.5:9001/mqtt"></head>`,
	} {
		got, err := hosting{relay: relay}.tell([]byte(page))
		if err != nil || string(got) != want {
			t.Errorf("%q: got %s, %v", relay, got, err)
		}
	}
}

func TestARelayThatIsNoAddressIsRefused(t *testing.T) {
	for _, relay := range []string{"example.org", "https://example.org", "wss://", "ws://a;script-src", "wss://a b"} {
		_, err := hosting{relay: relay}.tell(nil)
		if err == nil || !strings.Contains(err.Error(), relay) {
			t.Errorf("%q: got %v", relay, err)
		}
	}
}

func TestALinksPreviewHasASmallPictureAtTheSitesAddress(t *testing.T) {
	page, _ := fs.ReadFile(realWeb, index)
	for address, want := range map[string]string{
		"":                                  "screenshots/link.png",
		"https://example.org":               "https://example.org/screenshots/link.png",
		"https://example.org/a&b":           "https://example.org/a&amp;b/screenshots/link.png",
		"http://example.org/a/index.html#/": "http://example.org/a/screenshots/link.png",
	} {
		got, err := hosting{address: address}.tell(page)
		for _, tag := range []string{`property="og:image"`, `name="twitter:image"`} {
			if err != nil || !strings.Contains(string(got), tag+` content="`+want+`"`) {
				t.Errorf("%q: %s is not %s: %v", address, tag, want, err)
			}
		}
	}
	if _, err := (hosting{address: "example.org"}).tell(page); err == nil {
		t.Error("an address without a scheme is taken")
	}
	file, _ := fs.ReadFile(realWeb, "screenshots/link.png")
	picture, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil || picture.Width != 1200 || picture.Height != 630 || len(file) > 25_000 {
		t.Errorf("the picture is %d by %d, in %d bytes: %v", picture.Width, picture.Height, len(file), err)
	}
}
