package class

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sanqi/cmd/sanqi/internal/build"
)

// Expand replaces each pattern such as class\*, which the shells of Windows pass on as it is, with the paths that match it.
func Expand(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		var matches []string
		if _, err := os.Lstat(pattern); err != nil {
			matches, _ = filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]")) // only * and ? are special
			matches = slices.DeleteFunc(matches, func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") })
		}
		if len(matches) == 0 {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// wholeFolder returns the folder of which paths are all the entries, as class/* gives them.
func wholeFolder(paths []string) (folder string, ok bool) {
	folder = filepath.Dir(filepath.Clean(paths[0]))
	missing := map[string]bool{}
	for _, path := range paths {
		missing[filepath.Clean(path)] = true
	}
	entries, _ := os.ReadDir(folder) // one that cannot be listed leaves all missing
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		// The shell makes the empty file of "> marks.csv" after it has expanded the pattern.
		if !missing[path] && !litterName.MatchString(entry.Name()) && !isEmpty(entry) {
			return "", false
		}
		delete(missing, path)
	}
	return folder, len(missing) == 0 && len(paths) > 1
}

func isEmpty(entry fs.DirEntry) bool {
	info, err := entry.Info()
	return err == nil && info.Mode().IsRegular() && info.Size() == 0
}

// isSingleProgram reports whether a path can only mean one program: a source, an executable, or nothing that exists.
func isSingleProgram(path string) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return !zipName.MatchString(path) && !strings.HasSuffix(filepath.ToSlash(path), "/")
	case info.IsDir():
		return false
	}
	return build.IsSource(path) || !slices.ContainsFunc(notPrograms, func(matches func(string) bool) bool { return matches(path) })
}

var notPrograms = []func(string) bool{zipName.MatchString, otherArchiveName.MatchString, documentName.MatchString, headerName.MatchString}

// meansFolder reports whether all the entries of a folder stand for that folder. They do not
// if all are executables, which must be named to be run, or sources here that name no student.
func meansFolder(folder string, paths []string) bool {
	if !every(paths, isSingleProgram) {
		return true
	}
	namesStudent := func(path string) bool { return newFile(path, false).identity.studentSigns() > 0 }
	return slices.ContainsFunc(paths, build.IsSource) && (folder != "." || slices.ContainsFunc(paths, namesStudent))
}

func every(paths []string, test func(string) bool) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return !test(path) })
}
