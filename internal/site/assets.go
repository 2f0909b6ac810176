package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/palette"
)

//go:embed static
var staticFiles embed.FS

// commonStyles are those of every page. They are served as one file, css/common.css.
var commonStyles = []string{
	"css/tokens.css", "css/site.css", "css/frame.css", "css/buttons.css", "css/forms.css", "css/dialogs.css",
	"css/board.css", "css/marks.css", "css/dice.css",
}

// commentPattern matches indentation, and comments that have their lines to themselves.
var commentPattern = regexp.MustCompile(`(?m)^ *(?://.*|/\*(?:[^*]|\*+[^*/])*\*+/$)?`)

var importPattern = regexp.MustCompile(`(?m)^(?:import|}) (?:.* )?"(\.[^"]+)";`)

// asset is one file of static/.
type asset struct {
	body    []byte
	imports []string // the modules that it imports statically
}

// assetSet is all of static/. One version covers every file, so that modules
// can import each other by relative paths and still be cached for good.
type assetSet struct {
	version string
	files   map[string]asset
}

var assets = sync.OnceValue(func() *assetSet {
	set := &assetSet{files: map[string]asset{}}
	hash := sha256.New()
	add := func(name string, body []byte) {
		fmt.Fprintf(hash, "%s %d %s", name, len(body), body)
		set.files[name] = newAsset(name, body)
	}
	// Embedded files cannot fail to be read.
	_ = fs.WalkDir(staticFiles, "static", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			body, _ := staticFiles.ReadFile(name)
			add(strings.TrimPrefix(name, "static/"), body)
		}
		return nil
	})
	common := beadStyles()
	for _, name := range commonStyles {
		common = append(common, set.files[name].body...)
	}
	add("css/common.css", common)
	set.version = hex.EncodeToString(hash.Sum(nil)[:5])
	return set
})

// beadStyles writes the palette as CSS variables.
func beadStyles() []byte {
	usual := palette.Pair("", "")
	css := fmt.Appendf(nil, ":root{--south:%s;--north:%s", usual[puluc.South].Fill, usual[puluc.North].Fill)
	for _, colour := range palette.All() {
		css = fmt.Appendf(css, ";--bead-%s:%s", colour.ID, colour.Fill)
	}
	return append(css, '}')
}

func newAsset(name string, body []byte) asset {
	body = trim(body)
	a := asset{body: body}
	for _, match := range importPattern.FindAllSubmatch(body, -1) {
		a.imports = append(a.imports, path.Join(path.Dir(name), string(match[1])))
	}
	return a
}

// trim drops what a browser has no use for, and keeps every line's number.
func trim(source []byte) []byte {
	return commentPattern.ReplaceAllFunc(source, func(comment []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(comment, []byte("\n")))
	})
}

// imports lists every module that a module needs, directly or not.
func (s *assetSet) imports(module string) []string {
	list := []string{module}
	for i := 0; i < len(list); i++ {
		for _, name := range s.files[list[i]].imports {
			if !slices.Contains(list, name) {
				list = append(list, name)
			}
		}
	}
	return list[1:]
}

func staticURL(name string) (string, error) {
	if _, ok := assets().files[name]; !ok {
		return "", fmt.Errorf("static/%s does not exist", name)
	}
	return "/static/" + assets().version + "/" + name, nil
}
