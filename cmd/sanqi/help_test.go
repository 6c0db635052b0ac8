package main

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
)

func TestHelpListsEveryCommand(t *testing.T) {
	stdout, _, status := sanqi("", "help")
	if status != exitDone {
		t.Errorf("status %d", status)
	}
	for _, cmd := range commands {
		if !strings.Contains(stdout, "  "+cmd.name) || !strings.Contains(stdout, i18n.English.T(cmd.help)) {
			t.Errorf("%q is missing or not described:\n%s", cmd.name, stdout)
		}
	}
}

func TestEveryFlagIsDescribedInEveryLanguage(t *testing.T) {
	for _, lang := range i18n.Languages() {
		messages := lang.Messages()
		for _, cmd := range append(slices.Clone(commands), dropCommand) {
			var stdout, stderr strings.Builder
			args := strings.Fields(cmp.Or(cmd.name, ".") + " -h")
			status := run(args, lang, nil, &stdout, &stderr)
			if status != exitDone || stderr.Len() > 0 {
				t.Errorf("%q: status %d, stderr %q", args, status, &stderr)
			}
			for _, f := range cmd.flags().helps {
				want := strings.Trim(f.usage, "[]") + "\n      " + messages[f.key]
				if messages[f.key] == "" || !strings.Contains(stdout.String(), want) {
					t.Errorf("%q in %s does not describe -%s:\n%s", args, lang, f.name, &stdout)
				}
			}
		}
	}
}

func TestHelpOfACommand(t *testing.T) {
	const bench = `sanqi bench [-depth N]
  Run a fixed Gomoku search, and print its node count and speed.

  -depth N
      The depth to which each position is searched. The default is 17.
`
	tomek, _, _ := sanqi("", "solve", "tomek", "-h")
	gomoku, _, _ := sanqi("", "solve", "gomoku", "-h")
	for line, want := range map[string]string{
		"bench -h":          bench,
		"bench --help":      bench,
		"bench -h -depth 3": bench,
		"help bench":        bench,
		"help solve tomek":  tomek,
		"help solve":        tomek + "\n" + gomoku,
		"solve -h":          tomek + "\n" + gomoku,
	} {
		stdout, stderr, status := sanqi("", strings.Fields(line)...)
		if stdout != want || stderr != "" || status != exitDone {
			t.Errorf("%s: status %d, stderr %q, stdout\n%s", line, status, stderr, stdout)
		}
	}
}

func TestAWrongCallShowsTheUsage(t *testing.T) {
	const usage = "\nsanqi convert -to pos|sgf|psq|lib [-game N] [-size N] [-rule RULE] [-encoding NAME] [-to-encoding NAME] [FILE]\n"
	if _, stderr, _ := sanqi("", "convert"); !strings.HasSuffix(stderr, usage) {
		t.Errorf("stderr %q", stderr)
	}
}
