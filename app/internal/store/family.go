package store

import (
	"maps"
	"slices"
	"strings"
)

// A family is the texts of a document and of its copies, by key.
type family map[string]string

// The ID of a copy is that of its original, copyMark and a checksum.
const copyMark = "~"

// originalKey returns the key of the document of which this may be a copy.
func originalKey(key string) string {
	before, _, _ := strings.Cut(key[len(group(key)):], copyMark)
	return group(key) + before
}

func copyOf(id string) string {
	if first, _, isCopy := strings.Cut(id, copyMark); isCopy {
		return first
	}
	return ""
}

// place returns the key and the text of the member that is to hold a version
// which arrives under a key, and the other members that this text makes needless.
func (f family) place(key, text string) (holder, held string, needless []string) {
	if len(f) == 0 || f[key] == text {
		return key, text, nil
	}
	keys, arriving := slices.Sorted(maps.Keys(f)), versionOf(text)
	holder, v := f.findMatch(keys, arriving)
	if holder == "" {
		for f[key] != "" { // the same conflict always makes the same copy
			key = originalKey(key) + copyMark + digest(arriving.content+key)
		}
		return key, text, nil
	}
	for _, other := range keys {
		if other == holder {
			continue
		}
		if both, ok := byLineage(group(key), v, versionOf(f[other])); ok {
			v, needless = both, append(needless, other)
		}
	}
	return holder, v.text, needless
}

// findMatch finds the member that is one with a version by descent, or else by a merge.
func (f family) findMatch(keys []string, arriving version) (key string, both version) {
	for _, unite := range []func(string, version, version) (version, bool){byLineage, byMerge} {
		for _, key := range keys {
			if both, ok := unite(group(key), versionOf(f[key]), arriving); ok {
				return key, both
			}
		}
	}
	return "", version{}
}

// readFamilies returns the family of each key, by its original. What it cannot
// read is met when the queue is written.
func readFamilies(keys []string) map[string]family {
	families, groups := map[string]family{}, map[string]bool{}
	for _, key := range keys {
		families[originalKey(key)], groups[group(key)] = family{}, true
	}
	for prefix := range groups {
		members, _ := keysNewestFirst(prefix)
		members = slices.DeleteFunc(members, func(key string) bool { return families[originalKey(key)] == nil })
		texts, _ := read(members...)
		for i, key := range members {
			if texts[i] != "" {
				families[originalKey(key)][key] = texts[i]
			}
		}
	}
	return families
}

// queuedFamily returns those of a key's family that are in the queue. The caller holds mu.
func queuedFamily(key string) family {
	members, first := family{}, originalKey(key)
	for other, c := range queue {
		if c.Text != "" && strings.HasPrefix(other, first) && originalKey(other) == first {
			members[other] = c.Text
		}
	}
	return members
}

// Family returns what the ID of a document shares with those of all that were in conflict with it.
func Family(id string) string { return originalKey(id) }
