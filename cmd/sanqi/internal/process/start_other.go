//go:build !unix && !windows

package process

import (
	"errors"
	"os"
	"os/exec"
)

// WebAssembly cannot start a program. The other commands still build for it.

func start(*exec.Cmd) (func(<-chan struct{}), error) { return nil, errors.ErrUnsupported }
func status(state *os.ProcessState) (string, bool)   { return state.String(), false }
