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
	notInSlug  = regexp.MustCompile(`[^\pL\pN -]`)
)

func anchors(page []byte) (all []string) {
	for _, heading := range docHeading.FindAllSubmatch(page, -1) {
		all = append(all, strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(string(heading[1])), ""), " ", "-"))
	}
	return all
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
			if target, err := fs.ReadFile(root, file); err != nil || anchor != "" && !slices.Contains(anchors(target), anchor) {
				t.Errorf("%s: the link %s leads nowhere", name, link[0][1:])
			}
		}
	}
}
