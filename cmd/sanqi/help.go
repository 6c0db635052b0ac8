package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"sanqi/app/i18n"
)

var helpFlags = []string{"-h", "-help", "--help"}

// answerHelp answers "help", "help solve", "solve -h" and the like, and reports whether the arguments were one of these.
func answerHelp(w io.Writer, lang i18n.Lang, args []string) bool {
	var topic []string
	switch {
	case len(args) == 0:
		return false
	case args[0] == "help", slices.Contains(helpFlags, args[0]):
		topic = args[1:]
	case slices.Contains(helpFlags, args[len(args)-1]):
		topic = args[:len(args)-1]
	default:
		return false
	}
	if len(topic) == 0 {
		printCommands(w, lang)
		return true
	}
	var helps []string
	for _, cmd := range commands {
		if strings.HasPrefix(cmd.name+" ", strings.Join(topic, " ")+" ") {
			helps = append(helps, cmd.explain(lang))
		}
	}
	fmt.Fprint(w, strings.Join(helps, "\n"))
	return helps != nil
}

func printCommands(w io.Writer, lang i18n.Lang) {
	fmt.Fprintf(w, "%s\n\n", lang.T("terminal.usage"))
	for _, cmd := range append(slices.Clone(commands), dropCommand) {
		fmt.Fprintf(w, "  %s\n      %s\n", cmd.usage(), lang.T(cmd.help))
	}
	fmt.Fprintf(w, "\n%s\n%s\n", lang.T("terminal.footer"), lang.T("terminal.flags"))
}

// flags returns those that a command defines. Given -h, it goes no further than that.
func (cmd command) flags() *flagSet {
	c := newCall([]string{"-h"}, i18n.English, nil, io.Discard, &escaper{out: io.Discard})
	_ = cmd.run(c) // flag.ErrHelp
	return c.flags
}

// usage returns how a command is called.
func (cmd command) usage() string {
	parts := []string{cmd.name, cmd.before}
	for _, f := range cmd.flags().helps {
		parts = append(parts, f.usage)
	}
	parts = append(parts, cmd.after)
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// explain returns a command's usage, what it does, and what each of its flags means.
func (cmd command) explain(lang i18n.Lang) string {
	var text strings.Builder
	fmt.Fprintf(&text, "sanqi %s\n  %s\n", cmd.usage(), lang.T(cmd.help))
	flags := cmd.flags()
	if len(flags.helps) > 0 {
		text.WriteString("\n")
	}
	for _, f := range flags.helps {
		description := lang.T(f.key)
		if value := flags.defaultOf(f.name); value != "" {
			description = lang.T("terminal.default", description, value)
		}
		fmt.Fprintf(&text, "  %s\n      %s\n", strings.Trim(f.usage, "[]"), description)
	}
	return text.String()
}
