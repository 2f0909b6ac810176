package contract

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/puluc-game/puluc"
	root   = "../.."
)

type goPackage struct {
	ImportPath, Name, Export string
	Imports                  []string
	Standard                 bool
}

// path returns the package's folder within the module, if it is in it.
func (p goPackage) path() (string, bool) {
	rest, ok := strings.CutPrefix(p.ImportPath, module)
	return strings.TrimPrefix(rest, "/"), ok
}

func listPackages(t *testing.T, flags ...string) (packages []goPackage) {
	t.Helper()
	// The test cache sees only the files that the test itself looks at.
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && (entry.Name()[0] == '.' || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "go", slices.Concat([]string{"list", "-json=ImportPath,Name,Export,Imports,Standard"}, flags, []string{"./..."})...)
	cmd.Dir, cmd.Stderr = root, t.Output()
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(strings.NewReader(string(output))); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// layers is the order of docs/architecture.md. A package may import only those
// before it, and its own subpackages.
var layers = []string{
	"", "internal/testkit", "internal/plumbing", "team", "dice", "record",
	"internal/engine/tablekey", "solve", "internal/engine/estimate", "internal/engine/method", "eval", "bot", "review",
	"internal/figures", "internal/view/palette", "internal/text", "internal/view",
	"internal/kind", "internal/referee", "internal/link", "internal/progress", "internal/host", "internal/class", "internal/store",
	"internal/api", "internal/site", "internal/device", "internal/server", "internal/tui", "internal/cli",
	"internal/cmd", "internal/contract", "examples", "e2e", "cmd",
}

func layerOf(t *testing.T, path string) int {
	t.Helper()
	layer := slices.IndexFunc(layers, func(name string) bool { return path == name || strings.HasPrefix(path, name+"/") })
	if layer < 0 {
		t.Errorf("package %s is in no layer", path)
	}
	return layer
}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range listPackages(t) {
		path, _ := p.path()
		for _, imported := range p.Imports {
			other, ours := goPackage{ImportPath: imported}.path()
			if ours && layerOf(t, other) > layerOf(t, path) {
				t.Errorf("%s imports %s, which is in a later layer", p.ImportPath, imported)
			}
			if first, _, _ := strings.Cut(imported, "/"); path == "" && strings.Contains(first, ".") {
				t.Errorf("the rules import %s, which is not in the standard library", imported)
			}
		}
	}
}

func TestTheBrowsersEngineHasNoDatabaseAndNoHTTP(t *testing.T) {
	listPackages(t) // so that the test cache sees the source
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-export", "./internal/device", "./internal/store")
	cmd.Dir, cmd.Stderr, cmd.Env = root, t.Output(), append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.Output() // -export compiles them
	if err != nil {
		t.Fatal(err)
	}
	built := strings.Fields(string(output))
	for name, wanted := range map[string]bool{module + "/internal/api": true, "database/sql": false, "net/http": false} {
		if slices.Contains(built, name) != wanted {
			t.Errorf("the engine has %s: got %v, want %v", name, !wanted, wanted)
		}
	}
}
