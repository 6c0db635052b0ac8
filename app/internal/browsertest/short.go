//go:build unix

package browsertest

import (
	"flag"
	"testing"
)

// short reports whether this is a run of go test -short, which uses no browser.
func short() bool {
	if !testing.Testing() {
		return false
	}
	if !flag.Parsed() {
		flag.Parse() // TestMain runs before the flags are read.
	}
	return testing.Short()
}

// skipIfShort skips a test that is about to build, host or open a site.
func skipIfShort(t T) {
	t.Helper()
	if test, ok := t.(testing.TB); ok && short() {
		test.Skip("this test needs a browser, so -short skips it")
	}
}
