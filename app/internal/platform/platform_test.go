package platform

import (
	"testing"

	"sanqi/app/i18n"
)

func TestAnExceptionsTextDoesNotReachTheUser(t *testing.T) {
	err := Try(func() { panic("TypeError: Failed to fetch") })
	if got := i18n.English.Explain(err); got != "The browser refused. Try again." {
		t.Errorf("got %q", got)
	}
}
