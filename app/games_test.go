package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think"
	"sanqi/app/worker"
	"sanqi/rules/game"
)

func TestMain(m *testing.M) {
	folders, _ := filepath.Glob("internal/games/*")
	for _, folder := range folders {
		i18n.AddMessages(os.DirFS(folder))
	}
	saved.Use(rulesOf)
	m.Run()
}

func TestEveryGameHasItsWordsAndScreens(t *testing.T) {
	for _, g := range games {
		keys := slices.Concat([]string{"name." + g.Rules.Name, "about." + g.Rules.Name}, g.Computer.Levels, g.Computer.Notes)
		if len(g.Computer.Notes) != len(g.Computer.Levels) || len(g.Computer.Levels) == 0 {
			t.Errorf("%s does not say what to expect of each level", g.Rules.Name)
		}
		for _, entry := range g.Screens {
			keys = append(keys, entry.Title)
			if entry.Under != "" && !g.Has(entry.Under) {
				t.Errorf("%s stands under a tab that is not there", g.Path(entry.Name))
			}
		}
		for _, key := range keys {
			if i18n.English.T(key) == key || i18n.Chinese.T(key) == key {
				t.Errorf("%s has no message %s", g.Rules.Name, key)
			}
		}
		if !g.Has(page.New) || !g.Has(page.Play) || !g.Has(page.Review) {
			t.Errorf("%s lacks a sheet to start its games, a play screen to open them, or a review", g.Rules.Name)
		}
	}
}

func TestTheWorkerPlaysEveryGame(t *testing.T) {
	store.Use(store.Memory{})
	for _, g := range games {
		part, _ := g.NewSheetPart(nil, "")
		start, err := part.Start()
		if err != nil {
			t.Fatal(err)
		}
		var reply job.Reply
		question := think.Question{View: g.Rules.View(start, g.Rules.Seating(start).ToAct), Level: 1}
		worker.Handle(g.MoveRequest(question).String(), func(text string) { reply = job.ParseReply(text) })
		if err := game.NewTree(start).Play(reply.Text); err != nil {
			t.Errorf("%s: the worker answers %v; is the game in its list?", g.Rules.Name, reply)
		}
	}
}

// The linter holds the imports. This also finds a name that is compared, and
// needs no line for a new game.
func TestOnlyAGamesOwnFolderNamesIt(t *testing.T) {
	sources := os.DirFS("internal")
	err := fs.WalkDir(sources, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.HasPrefix(path, "browsertest/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "internal/"+path, nil, 0)
		for _, g := range games {
			name := g.Rules.Name
			if strings.HasPrefix(path, "games/") {
				name = "internal/games/" + name // one game may build on another's rules, but not on its folder
			}
			if err == nil && !strings.HasPrefix(path, "games/"+g.Rules.Name+"/") {
				for _, mention := range mentions(file, name) {
					t.Errorf("%s has %s", path, mention)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// mentions returns the strings that hold a name as a word, and the identifiers that are it.
func mentions(file *ast.File, name string) (found []string) {
	word := regexp.MustCompile(`(?i)\b` + name + `\b`)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.BasicLit:
			found = append(found, word.FindAllString(node.Value, 1)...)
		case *ast.Ident:
			found = append(found, word.FindAllString(node.Name, 1)...)
		}
	}
	return found
}
