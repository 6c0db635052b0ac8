package main

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
)

// sanqi runs a command line in English.
func sanqi(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = run(args, i18n.English, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestWrongCalls(t *testing.T) {
	calls := [][]string{nil, {"dance"}, {"help", "dance"}, {"dance", "-h"}}
	for _, cmd := range commands {
		calls = append(calls, append(strings.Fields(cmd.name), "-no-such-flag"))
	}
	for _, args := range calls {
		if stdout, stderr, status := sanqi("", args...); status != exitWrongCall || stdout != "" || stderr == "" {
			t.Errorf("%q: status %d, stdout %q, stderr %q", args, status, stdout, stderr)
		}
	}
}
