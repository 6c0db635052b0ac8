package main

import (
	"bytes"
	"cmp"
	"html"
	"net/http"
	"net/url"
	"strings"
)

// previewPicture is how the page names the picture that chat apps show with a link, unless it was built for an address.
const previewPicture = "screenshots/link.png"

// withPreview gives that picture the absolute address that those apps need: the one by which the page was asked for.
func withPreview(page *file, r *http.Request) *file {
	relative := []byte(`"` + previewPicture + `"`)
	if !bytes.Contains(page.plain, relative) {
		return page
	}
	site := url.URL{Scheme: "http", Host: cmp.Or(forwarded(r, "Host"), r.Host), Path: forwarded(r, "Prefix")}
	if forwarded(r, "Proto") == "https" {
		site.Scheme = "https"
	}
	absolute := html.EscapeString(site.JoinPath(previewPicture).String())
	return newFile(bytes.ReplaceAll(page.plain, relative, []byte(`"`+absolute+`"`)))
}

// forwarded returns what the first proxy on the way was asked, or "".
func forwarded(r *http.Request, part string) string {
	first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-"+part), ",")
	return strings.TrimSpace(first)
}
