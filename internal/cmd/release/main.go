// Release builds an archive of puluc for each platform, the static site, the PDFs of the
// board and rules, and their checksums.
//
//	go run ./internal/cmd/release v1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"github.com/puluc-game/puluc/internal/text"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder to write to")
	server := flag.String("server", "", "the `URL` of a Puluc server for the static site to lead to")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(flag.Arg(0)) {
		log.Fatal("usage, from the module's root: go run ./internal/cmd/release [-out FOLDER] [-server URL] v1.2.3")
	}
	chromium, err := findChromium()
	if err == nil {
		err = release(products(flag.Arg(0), *server, chromium), *out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// product is one file of a release.
type product struct {
	name  string
	build func() ([]byte, error)
}

func products(version, server, chromium string) (all []product) {
	prefix := "puluc_" + version + "_"
	for _, l := range text.Languages() {
		for _, paper := range papers {
			name := prefix + "print_" + l.Tag() + "_" + paper + ".pdf"
			all = append(all, product{name, func() ([]byte, error) { return printPDF(chromium, l.Tag(), paper) }})
		}
	}
	all = append(all, archived(prefix+"site", ".zip", func(folder string) error { return stageSite(server, folder) }))
	for _, system := range []string{"linux", "darwin", "windows"} {
		ending := ".tar.gz"
		if system == "windows" {
			ending = ".zip"
		}
		for _, arch := range []string{"amd64", "arm64"} {
			stage := func(folder string) error { return platform{system, arch}.stage(version, folder) }
			all = append(all, archived(prefix+system+"_"+arch, ending, stage))
		}
	}
	return all
}

func release(all []product, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, p := range all {
		content, err := p.build()
		if err == nil {
			err = os.WriteFile(filepath.Join(out, p.name), content, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), p.name)
		log.Print(filepath.Join(out, p.name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}
