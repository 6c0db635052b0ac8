package i18n

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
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

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	for lang, catalogue := range catalogues {
		for other, otherCatalogue := range catalogues {
			for key, message := range catalogue() {
				counterpart, ok := otherCatalogue()[strings.TrimSuffix(key, ".one")]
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
	for key, message := range catalogues[Chinese]() {
		if sentence.MatchString(message) && !strings.ContainsFunc(message, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			t.Errorf("%s: %q", key, message)
		}
	}
}

func TestLoadReadsWhatJSONDoes(t *testing.T) {
	dirs, _ := fs.Glob(files, "messages/*")
	for _, dir := range dirs {
		want := map[string]string{}
		names, _ := fs.Glob(files, dir+"/*")
		for _, name := range names {
			var messages map[string]string
			data, _ := files.ReadFile(name)
			if err := json.Unmarshal(data, &messages); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			for key, message := range messages {
				if want[key] != "" {
					t.Errorf("%s is in %s and in another file", key, name)
				}
				want[key] = message
			}
		}
		if !maps.Equal(load(dir), want) {
			t.Errorf("%s: give each message a line of its own, as \"key\": \"words\"", dir)
		}
	}
}

// literals returns every string literal in the product's source, and whether
// it is ever the first argument of T or of diag.New.
func literals(t *testing.T) map[string]bool {
	found := map[string]bool{}
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		file := token.NewFileSet().AddFile(name, -1, len(source))
		var s scanner.Scanner
		s.Init(file, source, nil, 0)
		for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
			if value, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				before := string(source[max(0, file.Offset(pos)-len("diag.New(")):file.Offset(pos)])
				found[value] = found[value] || strings.HasSuffix(before, ".T(") || before == "diag.New("
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// A key is written whole in the source, or as a prefix that ends in a dot.
func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	used, areas := literals(t), map[string]bool{}
	english := catalogues[English]()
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
	fileName := regexp.MustCompile(`\.(txt|json|js|wasm|in|out|ans|jql|png|sgf|css)$`)
	for literal, isKey := range used {
		match := keyLike.FindStringSubmatch(literal)
		if match != nil && (isKey || areas[match[1]] && !fileName.MatchString(literal)) && english[literal] == "" {
			t.Errorf("%s has no message", literal)
		}
	}
}
