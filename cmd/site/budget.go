package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
)

// The most that a visitor may have to download, in bytes after gzip.
const (
	pageBudget   = 3_000_000
	workerBudget = 1_400_000
	siteBudget   = 4_500_000
)

// weigh describes the site's gzipped sizes. It fails if one is over its budget.
func (s site) weigh() (string, error) {
	sizes, total := map[string]int{}, 0
	for name, content := range s.files {
		sizes[name] = gzipped(content)
		total += sizes[name]
	}
	var report []string
	for _, part := range []struct {
		name         string
		size, budget int
	}{
		{pageWasm, sizes[s.inRelease(pageWasm)], pageBudget},
		{workerWasm, sizes[s.inRelease(workerWasm)], workerBudget},
		{"the whole site", total, siteBudget},
	} {
		if part.size > part.budget {
			return "", fmt.Errorf("%s is %d bytes gzipped, %d over its budget of %d", part.name, part.size, part.size-part.budget, part.budget)
		}
		report = append(report, fmt.Sprintf("%s %.2f of %.1f MB", part.name, float64(part.size)/1e6, float64(part.budget)/1e6))
	}
	return strings.Join(report, ", "), nil
}

// gzipped returns the size of content at gzip's default level.
func gzipped(content []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content) // A bytes.Buffer does not fail.
	_ = w.Close()
	return packed.Len()
}
