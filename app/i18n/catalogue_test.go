package i18n

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

var placeholder = regexp.MustCompile(`\{\d+\}`)

func placeholders(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(message, -1))))
}

// sources returns this package's messages, the terminal's own, and those of every game's folder.
func sources(t *testing.T) []fs.FS {
	folders, err := filepath.Glob("../internal/games/*/messages")
	if err != nil || len(folders) == 0 {
		t.Fatalf("the games have no messages: %v", err)
	}
	all := []fs.FS{ownMessages, os.DirFS("../../cmd/sanqi")}
	for _, folder := range folders {
		all = append(all, os.DirFS(filepath.Dir(folder)))
	}
	return all
}

// messages returns all that the program can say in a language.
func messages(t *testing.T, lang Lang) map[string]string {
	all := map[string]string{}
	for _, source := range sources(t) {
		names, _ := fs.Glob(source, lang.language().folder+"/*")
		for _, name := range names {
			var file map[string]string
			data, _ := fs.ReadFile(source, name)
			if err := json.Unmarshal(data, &file); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			for key, message := range file {
				if _, twice := all[key]; twice {
					t.Errorf("%s is in %s and in another file", key, name)
				}
				all[key] = message
			}
		}
	}
	return all
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	for _, lang := range Languages() {
		for _, other := range Languages() {
			counterparts := messages(t, other)
			for key, message := range messages(t, lang) {
				counterpart, ok := counterparts[strings.TrimSuffix(key, ".one")]
				if !ok {
					t.Errorf("%s is in %s but not in %s", key, lang, other)
				} else if !strings.HasSuffix(key, ".one") && !slices.Equal(placeholders(message), placeholders(counterpart)) {
					t.Errorf("%s has other arguments in %s than in %s", key, lang, other)
				}
			}
		}
	}
}

func TestChineseIsTranslated(t *testing.T) {
	sentence := regexp.MustCompile(`[a-z]{3,} [a-z]{3,}`)
	for key, message := range messages(t, Chinese) {
		if sentence.MatchString(message) && !strings.ContainsFunc(message, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			t.Errorf("%s: %q", key, message)
		}
	}
}

func TestEveryMessageCanBeLookedUp(t *testing.T) {
	for _, lang := range Languages() {
		fresh := newCatalogue(lang, lang.language().folder, sources(t)...)
		for key, want := range messages(t, lang) {
			if got, _ := fresh.lookUp(strings.TrimSuffix(key, ".one"), strings.HasSuffix(key, ".one")); got != want {
				t.Errorf("%s in %s: got %q, want %q", key, lang, got, want)
			}
		}
	}
}

var (
	forTests         = regexp.MustCompile(`test/|_test\.go$`)
	beforeKey        = regexp.MustCompile(`(\.T|diag\.New)\($`)
	beforeStoredName = regexp.MustCompile(`store\.(Draft|Bookmark|Setting)\($`)
)

// literals returns every string literal in the product's source that does not name something
// stored, and whether it is ever the first argument of T or of diag.New.
func literals(t *testing.T) map[string]bool {
	found := map[string]bool{}
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || forTests.MatchString(name) {
			return err
		}
		source, err := fs.ReadFile(root, name)
		file := token.NewFileSet().AddFile(name, -1, len(source))
		var s scanner.Scanner
		s.Init(file, source, nil, 0)
		for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
			if value, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				line := source[file.Offset(file.LineStart(file.Line(pos))):file.Offset(pos)]
				if !beforeStoredName.Match(line) {
					found[value] = found[value] || beforeKey.Match(line)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	page, _ := fs.ReadFile(root, "web/index.html")
	for _, mark := range regexp.MustCompile(`\{\{(.*?)}}`).FindAllSubmatch(page, -1) {
		found[string(mark[1])] = true
	}
	return found
}

// A key is written whole in the source, or as a prefix that ends in a dot.
func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	used, areas := literals(t), map[string]bool{}
	english := messages(t, English)
	for key := range english {
		key = strings.TrimSuffix(key, ".one")
		area, _, _ := strings.Cut(key, ".")
		areas[area] = true
		_, whole := used[key]
		if _, byPrefix := used[key[:strings.LastIndexByte(key, '.')+1]]; !whole && !byPrefix {
			t.Errorf("nothing uses %s", key)
		}
	}
	keyLike := regexp.MustCompile(`^([a-z-]+)\.[\w.-]*\w$`)
	fileName := regexp.MustCompile(`\.(txt|json|js|wasm|in|out|ans|jql|png|sgf|css|bin)$`)
	for literal, isKey := range used {
		match := keyLike.FindStringSubmatch(literal)
		if match != nil && (isKey || areas[match[1]] && !fileName.MatchString(literal)) && english[literal] == "" {
			t.Errorf("%s has no message", literal)
		}
	}
}

// Whether it is "a" or "an" depends on the argument, as in "an 88% chance".
func TestNoEnglishArticleStandsBeforeAnArgument(t *testing.T) {
	article := regexp.MustCompile(`\b[Aa]n? \{\d\}`)
	for key, message := range messages(t, English) {
		if article.MatchString(message) {
			t.Errorf("%s: %q", key, message)
		}
	}
}
