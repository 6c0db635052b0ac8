package main

import (
	"flag"
	"io"
	"strings"
	"time"
)

// A flagSet holds the flags of one command, and what the help says of them.
//
// A flag is defined by its usage, as the command's usage line shows it, and by the key of its description. The usage
// holds the flag's name, as in "[-n GAMES]", "[-csv]" or, for one that must be given, "-to pos|sgf".
type flagSet struct {
	parser *flag.FlagSet
	helps  []flagHelp // in the order of their definitions
}

type flagHelp struct{ name, usage, key string }

func newFlagSet() *flagSet {
	parser := flag.NewFlagSet("", flag.ContinueOnError)
	parser.SetOutput(io.Discard)
	return &flagSet{parser: parser}
}

// add records a flag's help, and returns its name.
func (f *flagSet) add(usage, key string) string {
	name := strings.Trim(strings.Fields(usage)[0], "[-]")
	f.helps = append(f.helps, flagHelp{name, usage, key})
	return name
}

func (f *flagSet) Bool(usage, key string) *bool {
	return f.parser.Bool(f.add(usage, key), false, "")
}

func (f *flagSet) Int(usage, key string, value int) *int {
	return f.parser.Int(f.add(usage, key), value, "")
}

func (f *flagSet) Int64(usage, key string, value int64) *int64 {
	return f.parser.Int64(f.add(usage, key), value, "")
}

func (f *flagSet) Uint64(usage, key string, value uint64) *uint64 {
	return f.parser.Uint64(f.add(usage, key), value, "")
}

func (f *flagSet) Duration(usage, key string, value time.Duration) *time.Duration {
	return f.parser.Duration(f.add(usage, key), value, "")
}

func (f *flagSet) String(usage, key, value string) *string {
	return f.parser.String(f.add(usage, key), value, "")
}

func (f *flagSet) Func(usage, key string, set func(value string) error) {
	f.parser.Func(f.add(usage, key), "", set)
}

// parse reads the flags, which may stand anywhere, and returns the other arguments.
func (f *flagSet) parse(args []string) (words []string, err error) {
	for {
		if err := f.parser.Parse(args); err != nil {
			return nil, err
		}
		if f.parser.NArg() == 0 {
			return words, nil
		}
		words = append(words, f.parser.Arg(0))
		args = f.parser.Args()[1:]
	}
}

// given reports whether the command line has a flag.
func (f *flagSet) given(name string) (found bool) {
	f.parser.Visit(func(each *flag.Flag) { found = found || each.Name == name })
	return found
}

// defaultOf returns the value that a flag has if it is not given, or "" if that is the zero value.
func (f *flagSet) defaultOf(name string) string {
	value := f.parser.Lookup(name).DefValue
	if value == "0" || value == "false" {
		return ""
	}
	return value
}
