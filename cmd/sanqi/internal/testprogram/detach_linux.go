package main

import "syscall"

// detached lets a child leave its parent's session, as a daemon does.
func detached(leave bool) *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: leave} }
