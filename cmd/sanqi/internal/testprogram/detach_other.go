//go:build !linux

package main

import "syscall"

// detached changes nothing here: only on Linux is a child that detaches itself found.
func detached(bool) *syscall.SysProcAttr { return nil }
