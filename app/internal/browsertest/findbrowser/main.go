//go:build unix

// Findbrowser prints the path of the browser that the tests would use. If there
// is none, it says what to install and fails. The Makefile asks it before testing.
package main

import (
	"fmt"
	"os"

	"sanqi/app/internal/browsertest"
)

func main() {
	path, err := browsertest.FindBrowser()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println(path)
}
