package main

import (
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
