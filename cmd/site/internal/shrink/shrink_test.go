package shrink

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// hashMemory prints a digest of the memory with which each module starts.
const hashMemory = `for (const file of process.argv.slice(1)) {
	const imports = {gojs: new Proxy({}, {get: () => () => {}})};
	const {exports} = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(file)), imports);
	console.log(require("crypto").createHash("sha256").update(new Uint8Array(exports.mem.buffer)).digest("hex"));
}`

func TestModuleStartsWithTheSameMemory(t *testing.T) {
	plain, small := filepath.Join(t.TempDir(), "plain.wasm"), filepath.Join(t.TempDir(), "small.wasm")
	build := exec.Command("go", "build", "-o", plain, "sanqi/cmd/worker")
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	before, err := os.ReadFile(plain)
	if err != nil {
		t.Fatal(err)
	}
	after, err := Module(before)
	if err != nil {
		t.Fatal(err)
	}
	if len(after) >= len(before) { // joining alone makes it larger
		t.Errorf("%d bytes became %d: the table was not found", len(before), len(after))
	}

	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("comparing the memories needs Node.js")
	}
	if err := os.WriteFile(small, after, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command("node", "-e", hashMemory, plain, small).CombinedOutput()
	if digests := strings.Fields(string(out)); err != nil || len(digests) != 2 || digests[0] != digests[1] {
		t.Errorf("%v: %s", err, out)
	}
}

func FuzzModule(f *testing.F) {
	var records []byte
	for i := range uint64(5 * perFunction) {
		records = append(records, record(i)...)
	}
	none := []byte{0}
	f.Add(module{
		{typeSection, none}, {importSection, none}, {functionSection, none}, {elementSection, none}, {codeSection, none},
		{dataSection, writeSegments([]segment{{64, records}})},
	}.bytes())
	f.Add([]byte(header))
	f.Fuzz(func(t *testing.T, wasm []byte) {
		if small, err := Module(wasm); err == nil && !strings.HasPrefix(string(small), header) {
			t.Errorf("%q became %q", wasm, small)
		}
	})
}
