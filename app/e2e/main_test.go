//go:build !js

// Package e2e tests the built site in a real browser.
package e2e

import (
	"os"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }
