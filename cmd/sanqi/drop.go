package main

import (
	"bufio"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"sanqi/cmd/sanqi/internal/class"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/judge"
	"sanqi/rules/judge/suite"
)

// dropCommand is what a command line means if it starts with a path, as when a file is dropped on the program.
var dropCommand = command{"", "PATH...", "", "help.drop", runDrop}

func startsWithPath(args []string) bool {
	return len(args) > 0 && isTaken(class.Expand(args[:1])[0])
}

// A drop is a test for which nothing but paths was given. It finds out or asks the rest.
type drop struct {
	*tester
	answers *bufio.Scanner
}

func runDrop(c *call) error {
	d := drop{newTester(c), bufio.NewScanner(c.stdin)}
	paths, err := d.parseFlags()
	if err != nil {
		return err
	}
	paths = class.Expand(paths)
	first, err := filepath.Abs(paths[0])
	if err != nil {
		return err
	}
	d.saveIn = filepath.Dir(first) // the current folder of a dropped-on program may be the system's
	found, err := d.findClass(paths)
	if err != nil {
		return err
	}
	if err := d.findProblem(found); err != nil {
		return err
	}
	all, err := d.tryClass(found)
	if err != nil {
		return err
	}
	err = d.printResults(all)
	switch {
	case len(paths) > 1:
		return errors.Join(err, d.writeBeside(filepath.Join(d.saveIn, filepath.Base(d.saveIn)), all.report))
	case !found.IsList:
		return errors.Join(err, d.writeBeside(first, all.report))
	}
	return err
}

// nameEncodings are those in which Windows writes the names in a zip, in the languages that Sanqi's problems are set in.
var nameEncodings = []string{"gbk", "big5", "shift_jis", "euc-kr", "windows-1251"}

// findClass reads the paths. If a name is not UTF-8, it shows it in some encodings and asks which is right.
func (d drop) findClass(paths []string) (*class.Class, error) {
	found, err := class.Find(paths, d.encoding)
	if err != nil || found.Undecoded == "" || d.encoding != "" {
		return found, err
	}
	var encodings, readings []string
	for _, encoding := range nameEncodings {
		if name, err := charset.Decode([]byte(found.Undecoded), encoding); err == nil {
			encodings = append(encodings, encoding)
			readings = append(readings, printable(name)+" ("+encoding+")")
		}
	}
	readings = append(readings, d.lang.T("drop.none"))
	i, ok := d.choose("drop.which-name", readings)
	if !ok || i == len(encodings) {
		return found, nil
	}
	return class.Find(paths, encodings[i])
}

// findProblem sets the problem whose sample the programs answer, or else the one that the user chooses.
func (d drop) findProblem(found *class.Class) error {
	game, err := d.recognise(found)
	if err != nil {
		return err
	}
	if game == "" {
		var names []string
		for _, game := range judge.Games() {
			names = append(names, d.lang.T("name."+string(game)))
		}
		i, ok := d.choose("drop.which-problem", names)
		if !ok {
			return wrongCall{diag.New("drop.no-problem")}
		}
		game = judge.Games()[i]
	}
	d.setProblem(suite.Of(game))
	d.say("drop.problem", diag.Term("name."+string(game)))
	fmt.Fprintln(d.stdout)
	return d.stdout.Flush()
}

// choose asks until it is given the number of an option, and returns that one's index. It fails when the input ends.
func (d drop) choose(question string, options []string) (index int, ok bool) {
	fmt.Fprintln(d.stderr, d.lang.T(question))
	for i, option := range options {
		fmt.Fprintf(d.stderr, "  %d  %s\n", i+1, option)
	}
	for {
		fmt.Fprint(d.stderr, d.lang.T("drop.prompt", len(options)), " ")
		if !d.answers.Scan() {
			fmt.Fprintln(d.stderr)
			return 0, false
		}
		n, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(d.answers.Text())))
		if err == nil && n >= 1 && n <= len(options) {
			return n - 1, true
		}
	}
}
