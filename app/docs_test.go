package app

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	docLink    = regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	docHeading = regexp.MustCompile(`(?m)^#+ (.*)`)
	docMention = regexp.MustCompile(`\b(docs/[\w./-]+\.md)(?:#([\w-]+))?`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN -]`)
)

func anchors(page []byte) (all []string) {
	for _, heading := range docHeading.FindAllSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(string(heading[1])), ""), " ", "-"))
	}
	return all
}

// leadsSomewhere reports whether a file exists and has the anchor, which may be "".
func leadsSomewhere(root fs.FS, file, anchor string) bool {
	page, err := fs.ReadFile(root, file)
	return err == nil && (anchor == "" || slices.Contains(anchors(page), anchor))
}

func TestEveryLinkInTheDocsLeadsSomewhereAndTheReadmeListsEveryPage(t *testing.T) {
	root := os.DirFS("..")
	guides, _ := fs.Glob(root, "docs/*.md")
	others, _ := fs.Glob(root, "docs/*/*.md")
	readme, err := fs.ReadFile(root, "README.md")
	if err != nil || len(guides) == 0 || len(others) == 0 {
		t.Fatalf("the docs are missing: %v", err)
	}
	for _, name := range slices.Concat([]string{"README.md"}, guides, others) {
		if name != "README.md" && !strings.Contains(string(readme), "("+name+")") {
			t.Errorf("the README does not list %s", name)
		}
		page, _ := fs.ReadFile(root, name)
		for _, link := range docLink.FindAllStringSubmatch(string(page), -1) {
			file, anchor := name, link[2]
			if link[1] != "" {
				file = path.Join(path.Dir(name), link[1])
			}
			if !leadsSomewhere(root, file, anchor) {
				t.Errorf("%s: the link %s leads nowhere", name, link[0][1:])
			}
		}
	}
}

func TestEveryPageOfTheDocsThatASourceNamesExists(t *testing.T) {
	root, mentions := os.DirFS(".."), 0
	check := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, mention := range docMention.FindAllStringSubmatch(string(source), -1) {
			mentions++
			if !leadsSomewhere(root, mention[1], mention[2]) {
				t.Errorf("%s names %s, which does not exist", name, mention[0])
			}
		}
		return err
	}
	for _, top := range []string{"app", "cmd", "rules", "web", ".ci", ".github", ".eslint.config.mjs", ".golangci.yml", "Makefile"} {
		if err := fs.WalkDir(root, top, check); err != nil {
			t.Fatal(err)
		}
	}
	if mentions == 0 {
		t.Error("no source names a page, so the pattern must be wrong")
	}
}
