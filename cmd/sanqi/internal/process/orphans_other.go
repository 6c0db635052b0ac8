//go:build unix && !linux

package process

// Only Linux lets a process adopt its orphaned descendants. Elsewhere, one that
// has left its process group is out of reach.

func adoptOrphans()           {}
func endOrphans(map[int]bool) {}
