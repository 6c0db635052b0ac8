package build

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanqi/rules/diag"
)

// MaxSource is the size of the largest source file.
const MaxSource = 1 << 20

// A Source is one student's program, as it was handed in.
type Source struct {
	Path   string   // of the file that holds the program
	Name   string   // how that file is shown
	Beside []string // the paths of the same student's other files, which it may include or import
}

// FromFile builds a source file with the headers in its folder. The sources there may
// be other students', and are left alone. A file of no known language is taken for a program.
func FromFile(ctx context.Context, name, encoding, dir string) (Program, error) {
	source, folder := Source{Path: name, Name: name}, filepath.Dir(name)
	entries, _ := os.ReadDir(folder) // if a header is needed, the compiler says that it is missing
	for _, entry := range entries {
		if slices.Contains(headerEndings, Ending(entry.Name())) {
			source.Beside = append(source.Beside, filepath.Join(folder, entry.Name()))
		}
	}
	return FromSource(ctx, source, encoding, dir)
}

// FromSource builds a copy of a source in the empty folder dir, by the language that
// its path's ending gives. A file of no known language is taken for a program.
func FromSource(ctx context.Context, source Source, encoding, dir string) (Program, error) {
	language := languages[Ending(source.Path)]
	if language == nil {
		return fromExecutable(source.Path)
	}
	data, err := readSource(source.Path, source.Name)
	if err != nil {
		return Program{}, err
	}
	b := newBuilder(ctx, language, source.Name, data, encoding, dir)
	if err := b.copyIn(source); err != nil {
		return Program{}, err
	}
	command, err := language.build(b)
	if err != nil {
		return Program{}, b.explain(err)
	}
	program := Program{Command: command, Allowance: allowance(command[0]), Notes: b.notes, Habits: b.code.habits()}
	program.Habits.Misreading = b.swallowedLine()
	program.Notes = append(program.Notes, b.code.remarks()...)
	if language.decoded && b.unreadable != nil {
		program.Unreadable = b.unreadable
		program.Notes = append(program.Notes, diag.New("running.note.unreadable"))
	}
	return program, nil
}

func readSource(path, name string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil || !info.Mode().IsRegular():
		return nil, diag.New("test.not-found", name)
	case info.Size() > MaxSource:
		return nil, diag.New("test.large-source", name, MaxSource>>20)
	}
	return os.ReadFile(path)
}

// IsSource reports whether a file's name ends as a source in a known language does.
func IsSource(name string) bool { return languages[Ending(name)] != nil }

// Ending returns a name's ending in lower case, without any ".txt" that Notepad has put after it.
func Ending(name string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt"))
}
