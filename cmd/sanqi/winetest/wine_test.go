// Package winetest runs the Windows build of the command under Wine. Use make test-windows.
package winetest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sanqi/rules/charset"
)

// program is testdata/program.c, as a student would keep it.
const program = `作业 一\26371234_张三.exe`

// A desk is a working folder and a temporary folder, both with Chinese names.
type desk struct {
	*testing.T
	built, folder, temp string
}

func newDesk(t *testing.T) desk {
	d := desk{T: t, built: os.Getenv("SANQI_WINE"), folder: filepath.Join(t.TempDir(), "桌面")}
	if d.built == "" {
		t.Skip("make test-windows runs this")
	}
	d.temp = filepath.Join(d.folder, "临时 文件")
	copied := filepath.Join(d.folder, strings.ReplaceAll(program, `\`, "/"))
	binary, err := os.ReadFile(filepath.Join(d.built, "program.exe"))
	err = errors.Join(err, os.MkdirAll(d.temp, 0o700), os.MkdirAll(filepath.Dir(copied), 0o700), os.WriteFile(copied, binary, 0o700))
	if err != nil {
		t.Fatal(err)
	}
	// Wine takes TMP from its registry, and not from the environment.
	d.output(d.wine("reg", "add", `HKCU\Environment`, "/f", "/v", "TMP", "/d", "Z:"+strings.ReplaceAll(d.temp, "/", `\`)))
	return d
}

// command returns a command that runs one of the files that make has built.
func (d desk) command(executable string, args ...string) *exec.Cmd {
	return d.wine(append([]string{filepath.Join(d.built, executable)}, args...)...)
}

// isRunning reports whether Wine has a process with some name.
func (d desk) isRunning(name string) bool {
	return strings.Contains(d.output(d.wine("wmic", "process", "get", "name")), name)
}

// wine returns a command for Wine. Its debugger is turned off, or it would start as the child of a program that crashes.
func (d desk) wine(args ...string) *exec.Cmd {
	cmd := exec.Command("wine", args...)
	cmd.Dir = d.folder
	cmd.Env = append(cmd.Environ(), "LC_ALL=C.UTF-8", "WINEDLLOVERRIDES=winedbg.exe=d")
	return cmd
}

// output returns all that a command prints. That goes to a file, since Wine's own helpers would hold a pipe open.
func (d desk) output(cmd *exec.Cmd) string {
	out, err := os.Create(filepath.Join(d.folder, "printed"))
	if err != nil {
		d.Fatal(err)
	}
	defer out.Close()
	cmd.Stdout, cmd.Stderr = out, out
	err = cmd.Run()
	printed, _ := os.ReadFile(out.Name())
	if len(printed) == 0 {
		d.Fatal("nothing was printed:", err)
	}
	return charset.Show(printed, "")
}

func TestJudge(t *testing.T) {
	d := newDesk(t)
	if err := os.WriteFile(filepath.Join(d.folder, "输入.txt"), []byte("9 M\r\nB F\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := d.output(d.command("sanqi.exe", "judge", "junqi", "输入.txt")); got != "1\nBingo\n" {
		t.Errorf("got %q", got)
	}
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct{ flags, manner, want string }{
		{"", "", "Accepted"}, // although it has an array of 1 GB
		{"", "read-only", "Accepted"},
		{"", "crash", "Run-time error (exit status 0xC0000005)"},
		{"", "in.txt", "does not seem to read standard input"},
		{"-time 300ms", "hang", "Time limit exceeded"},
		{"", "child-hangs", "Accepted"},
		{"-time 500ms", "child-hangs hang", "Time limit exceeded"},
		{"", "use-100", "Memory limit exceeded"},
		{"-memory 200MB", "use-100", "Accepted"},
		{"", "child-uses-100 hang", "Memory limit exceeded"},
	} {
		t.Run(test.flags+" "+test.manner, func(t *testing.T) {
			d := newDesk(t)
			args := append(strings.Fields("test junqi -time 1m "+test.flags+" --"), program)
			if got := d.output(d.command("sanqi.exe", append(args, strings.Fields(test.manner)...)...)); !strings.Contains(got, test.want) {
				t.Errorf("want %q in:\n%s", test.want, got)
			}
			if left, _ := os.ReadDir(d.temp); len(left) > 0 {
				t.Errorf("%v was left behind", left)
			}
			if d.isRunning("26371234") {
				t.Error("the program or its child is still running")
			}
		})
	}
}

// Wine has no compiler, so the program stands in for one.
func TestASourceWithAChineseNameIsBuiltAndItsPauseExplained(t *testing.T) {
	d := newDesk(t)
	err := errors.Join(os.Symlink(filepath.Join(d.built, "program.exe"), filepath.Join(d.folder, "作业 一", "gcc.exe")),
		os.WriteFile(filepath.Join(d.folder, "李四.c.txt"), []byte("int main() {\r\nsystem(\"pause\");\r\n}"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	cmd := d.command("sanqi.exe", "test", "junqi", "-time", "1m", "李四.c.txt")
	cmd.Env = append(cmd.Env, "PAUSE=1", "WINEPATH=Z:"+filepath.Join(d.folder, "作业 一"))
	if got := d.output(cmd); !strings.Contains(got, "Wrong answer") || !strings.Contains(got, `Likely cause: Line 2 has system("pause")`) {
		t.Errorf("got:\n%s", got)
	}
}

func TestADroppedSourceIsBuiltByAnEditorsCompiler(t *testing.T) {
	d := newDesk(t)
	editor := filepath.Join(os.Getenv("WINEPREFIX"), "drive_c", "Program Files (x86)", "Dev-Cpp")
	bin := filepath.Join(editor, "MinGW64", "bin")
	t.Cleanup(func() { _ = os.RemoveAll(editor) })
	err := errors.Join(os.MkdirAll(bin, 0o700), os.Symlink(filepath.Join(d.built, "program.exe"), filepath.Join(bin, "gcc.exe")),
		os.WriteFile(filepath.Join(d.folder, "李四.c"), []byte("int main() {}"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	if got := d.output(d.command("sanqi.exe", "李四.c", "-time", "1m")); !strings.Contains(got, "Junqi") || !strings.Contains(got, "Accepted") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAFolderThatCannotBeDeletedCostsNoVerdict(t *testing.T) {
	d := newDesk(t)
	scanner := d.command("program.exe", "scanner")
	holding, err := scanner.StdinPipe()
	err = errors.Join(err, scanner.Start())
	if err != nil {
		t.Fatal(err)
	}
	cmd := d.command("sanqi.exe", "test", "junqi", "-time", "1m", "-memory", "200MB", "--", program, "use-100")
	got := d.output(cmd)
	if !strings.Contains(got, "Accepted") || !strings.Contains(got, "临时 文件") || !cmd.ProcessState.Success() {
		t.Errorf("%v:\n%s", cmd.ProcessState, got)
	}
	if !d.isRunning("program.exe") {
		t.Error("the scanner is not among the processes")
	}
	_ = holding.Close()
	_ = scanner.Process.Kill() // in case it never found the folder
	_ = scanner.Wait()
}
