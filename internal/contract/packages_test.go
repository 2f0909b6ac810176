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

// Each of these adds tens of kilobytes, or hundreds, to what a phone must fetch before its first throw.
var tooHeavyForTheEngine = []string{
	"compress/flate", "crypto/tls", "crypto/x509", "database/sql", "encoding/xml", "html", "image", "net",
	"text/template", "time/tzdata", "golang.org/x/text/language", module + "/internal/site", module + "/internal/site/guide",
}

func TestTheBrowsersEngineImportsNothingHeavy(t *testing.T) {
	listPackages(t) // so that the test cache sees the source
	const format = `{{range .Imports}}{{$.ImportPath}} {{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$.ImportPath}} {{.}}{{"\n"}}{{end}}`
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", format, "./internal/device")
	cmd.Dir, cmd.Stderr, cmd.Env = root, t.Output(), append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.Output()
	if err != nil || !strings.Contains(string(output), module+"/internal/api "+module+"/internal/host\n") {
		t.Fatalf("the engine's imports could not be listed: %v", err)
	}
	for line := range strings.Lines(string(output)) {
		user, used, _ := strings.Cut(strings.TrimSpace(line), " ")
		if slices.Contains(tooHeavyForTheEngine, used) || strings.HasPrefix(used, "locales/") {
			t.Errorf("%s brings %s into the engine", user, used)
		}
	}
}
