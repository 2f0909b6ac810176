package main

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/puluc-game/puluc/internal/site"
	"github.com/puluc-game/puluc/internal/site/assets"
)

// serviceWorkerFile is the file that lists all the others, and marks a folder as a site.
const serviceWorkerFile = "service-worker.js"

// build returns the site's files by name. If server is not empty, it is the home page
// of a Puluc server that the site leads to for games by link and classes.
func build(ctx context.Context, server string) (map[string][]byte, error) {
	program, err := compile(ctx)
	if err != nil {
		return nil, err
	}
	source, scripts := site.Source()
	modules, classic := site.StaticScripts()
	built, err := assets.Build(source, append(scripts, modules...), classic...)
	if err != nil {
		return nil, err
	}
	built.Add(program)
	files, err := site.StaticPages(built, server)
	if err != nil {
		return nil, err
	}
	for name, content := range built.Files {
		if name != site.ServiceWorker {
			files[built.Folder()+name] = content
		}
	}
	files[serviceWorkerFile], err = serviceWorker(files, built)
	return files, err
}

// serviceWorker heads the script with what it must keep. Any change to a file changes
// the script, which is how a browser learns of an update.
func serviceWorker(files map[string][]byte, built *assets.Output) ([]byte, error) {
	names, hash := slices.Sorted(maps.Keys(files)), sha256.New()
	// Only chats ask for the picture of a link.
	names = slices.DeleteFunc(names, func(name string) bool { return name == built.Folder()+"img/preview.png" })
	hashes := map[string]string{}
	for _, name := range names {
		if slices.Contains([]string{".css", ".js", ".wasm"}, path.Ext(name)) {
			sum := sha256.Sum256(files[name])
			hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
		fmt.Fprintf(hash, "%s %d %s", name, len(files[name]), files[name])
	}
	about, err := json.Marshal(map[string]any{"version": fmt.Sprintf("%.5x", hash.Sum(nil)), "assets": built.Folder(), "files": names, "hashes": hashes})
	return fmt.Appendf(nil, "self.site=%s;\n%s", about, built.Files[site.ServiceWorker]), err
}
