package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// The test binary is sanqi itself when this is its first argument.
const asSanqi = "-as-sanqi"

// testProgram is the path of internal/testprogram, built.
var testProgram string

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == asSanqi {
		os.Args = os.Args[1:]
		main()
	}
	dir, err := makeTempDir()
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the tests are over
	testProgram = filepath.Join(dir, "testprogram.exe")
	if said, err := exec.Command("go", "build", "-buildvcs=false", "-o", testProgram, "./internal/testprogram").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, said)
	}
	m.Run()
}
