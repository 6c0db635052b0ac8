package relaytest

import "syscall"

// dieWithParent keeps a test that panics or times out from leaving a relay behind.
func dieWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
