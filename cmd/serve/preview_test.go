package main

import (
	"os"
	"strings"
	"testing"
)

func TestALinksPictureIsWhereThePageWasAskedFor(t *testing.T) {
	h := newHandler(os.DirFS("../../web"))
	for want, header := range map[string][]string{
		"http://example.com/":        nil,
		"https://games.example/a/b/": {"X-Forwarded-Proto", "https, http", "X-Forwarded-Host", "games.example", "X-Forwarded-Prefix", "/a/b"},
		"http://a&#34;&gt;/":         {"X-Forwarded-Proto", "other", "X-Forwarded-Host", `a">`},
	} {
		page := ask(h, "GET", "/", header...).Body.String()
		if !strings.Contains(page, `property="og:image" content="`+want+previewPicture+`"`) {
			t.Errorf("with %q the picture is not below %s", header, want)
		}
	}
}
