//go:build unix && !linux

package relaytest

import "syscall"

// dieWithParent asks for nothing, since only Linux offers it.
func dieWithParent() *syscall.SysProcAttr { return nil }
