//go:build !js

package main

import (
	"errors"
	"flag"
	"io"
	"strings"
	"testing"
	"time"
)

func TestTheDefaultsAreThoseInTheDocs(t *testing.T) {
	s, err := parseFlags([]string{"-data", "folder"}, io.Discard)
	if err != nil || s.addr != "127.0.0.1:8380" || s.expiry != 30*24*time.Hour || s.storeMB != 256 || s.connections != 5000 || s.clustered() {
		t.Errorf("got %+v and the error %v", s, err)
	}
}

func TestHelpExplainsTheFlags(t *testing.T) {
	var help strings.Builder
	_, err := parseFlags([]string{"-h"}, &help)
	if !errors.Is(err, flag.ErrHelp) || !strings.Contains(help.String(), "-data folder") || !strings.Contains(help.String(), secretVariable) {
		t.Errorf("got %q and the error %v", &help, err)
	}
}

func TestBadFlagsAreExplained(t *testing.T) {
	t.Setenv(secretVariable, "short")
	for args, want := range map[string]string{
		"start":                   "not a flag",
		"-data=":                  "name a folder",
		"-connections 0":          "-connections",
		"-store 0":                "-store",
		"-expiry 0":               "-expiry",
		"-peers a":                "missing port",
		"-peers a:1,b:1":          "both -cluster and -peers",
		"-cluster 127.0.0.1:8390": "both -cluster and -peers",

		"-cluster 127.0.0.1:0 -peers a:1,b:1":    "not 0",
		"-cluster 127.0.0.1:8390 -peers a:1":     "three relays",
		"-cluster 127.0.0.1:8390 -peers a:1,b:1": secretVariable,
	} {
		_, err := parseFlags(strings.Fields("-data folder "+args), io.Discard)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
