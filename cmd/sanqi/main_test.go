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

func TestHelpListsEveryCommand(t *testing.T) {
	stdout, _, status := sanqi("", "help")
	if status != exitDone {
		t.Errorf("status %d", status)
	}
	for _, cmd := range commands {
		if !strings.Contains(stdout, cmd.name) || strings.Contains(stdout, cmd.help) {
			t.Errorf("%q is missing or not described:\n%s", cmd.name, stdout)
		}
	}
}

func TestWrongCalls(t *testing.T) {
	calls := [][]string{nil, {"dance"}}
	for _, cmd := range commands {
		calls = append(calls, append(strings.Fields(cmd.name), "-no-such-flag"))
	}
	for _, args := range calls {
		if stdout, stderr, status := sanqi("", args...); status != exitWrongCall || stdout != "" || stderr == "" {
			t.Errorf("%q: status %d, stdout %q, stderr %q", args, status, stdout, stderr)
		}
	}
}
