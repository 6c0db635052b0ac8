package main

import (
	"encoding/json"
	"fmt"
	"strings"
)

// goAppVersion is the release of go-app whose source the overlay was written for.
const goAppVersion = "v9.8.0"

// checkGoAppVersion fails unless the build uses goAppVersion as it was published.
// Another release might compile with the overlay and yet behave differently.
func (t toolchain) checkGoAppVersion() error {
	// With -e the version is reported even if it has not been downloaded.
	lines, err := t.run("list", "-m", "-e", "-json", goApp)
	if err != nil {
		return err
	}
	var module struct {
		Version string
		Replace *struct{ Path, Version string }
	}
	if err := json.Unmarshal([]byte(strings.Join(lines, "\n")), &module); err != nil {
		return fmt.Errorf("reading go-app's version: %w", err)
	}
	found := module.Version
	if other := module.Replace; other != nil {
		found = strings.TrimSpace("replaced by " + other.Path + " " + other.Version)
	}
	if found == goAppVersion {
		return nil
	}
	return fmt.Errorf("go-app is %s, but the overlay in cmd/site/goapp.go is written for %s as published: "+
		"go back to that, or check the overlay against the new source and then update cmd/site/goapp_version.go", found, goAppVersion)
}
