package build

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sanqi/rules/charset"
)

// headerEndings are those of the files, other than sources, that a source may include.
var headerEndings = []string{".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp"}

// copyIn copies a source into the build's folder, with the headers and modules
// beside it in the places that they had. The source's own copy gets a plain name,
// so that one called random.py hides nothing.
func (b *builder) copyIn(source Source) error {
	beside := slices.DeleteFunc(slices.Clone(source.Beside), func(path string) bool {
		isCode := IsSource(path) || slices.Contains(headerEndings, Ending(path))
		return !isCode || absolute(path) == absolute(source.Path)
	})
	place := placer(filepath.Join(b.dir, "source"), append(beside, source.Path))
	b.folder = filepath.Dir(place(source.Path))
	for _, path := range beside {
		if err := b.copyBeside(path, place(path)); err != nil {
			return err
		}
	}
	b.file = "submission" + b.language.ending
	for exists(filepath.Join(b.folder, b.file)) {
		b.file = "my_" + b.file
	}
	if b.language.fileName != nil {
		b.file = b.language.fileName(b.code.text)
	}
	return b.write(filepath.Join(b.folder, b.file), b.data, b.code.text)
}

var mainFunction = regexp.MustCompile(`\bmain\s*\(`)

func (b *builder) copyBeside(from, to string) error {
	data, err := readSource(from, from)
	if err != nil {
		return nil //nolint:nilerr // if the file is needed, the compiler says that it is missing
	}
	if strings.EqualFold(filepath.Ext(to), ".txt") {
		to = strings.TrimSuffix(to, filepath.Ext(to))
	}
	text, _ := charset.Decode(data, b.encoding) // only the source itself is warned of
	if languages[Ending(to)] == b.language && !mainFunction.MatchString(b.language.syntax.split(text).bare) {
		part, _ := filepath.Rel(b.folder, to) // both are in the build's folder
		b.parts = append(b.parts, "./"+part)  // which no compiler takes for an option
	}
	folder, _ := filepath.Rel(b.folder, filepath.Dir(to))
	if slices.Contains(headerEndings, Ending(to)) && !slices.Contains(b.headerFolders, folder) {
		b.headerFolders = append(b.headerFolders, folder)
	}
	return b.write(to, data, text)
}

// write writes a file's bytes or its text, whichever the language's compiler gets.
func (b *builder) write(path string, data []byte, text string) error {
	if b.language.decoded {
		data = []byte(text)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// placer returns a function that gives each of some files a place in a folder, such that they lie to each other as before.
func placer(folder string, paths []string) func(path string) string {
	common := filepath.Dir(absolute(paths[0]))
	within := func(path string) string {
		if relative, err := filepath.Rel(common, absolute(path)); err == nil {
			return relative
		}
		return filepath.Base(path) // it is on another drive
	}
	for _, path := range paths {
		for strings.HasPrefix(within(path), ".."+string(filepath.Separator)) {
			common = filepath.Dir(common)
		}
	}
	return func(path string) string { return filepath.Join(folder, within(path)) }
}
