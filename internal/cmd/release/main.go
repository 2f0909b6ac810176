// Release builds an archive of puluc for each platform, and their checksums.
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
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const mainPackage = "./cmd/puluc"

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.]+)?$`).MatchString(flag.Arg(0)) {
		log.Fatal("usage, from the module's root: go run ./internal/cmd/release [-out FOLDER] v1.2.3")
	}
	if err := release(flag.Arg(0), *out); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, archive, err := platform{system, arch}.archive(version)
			if err == nil {
				err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
			}
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
			log.Print(filepath.Join(out, name))
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

type platform struct{ system, arch string }

func (p platform) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH="+p.arch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	return strings.TrimSpace(string(output)), err
}

func (p platform) archive(version string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "puluc-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("puluc_%s_%s_%s", version, p.system, p.arch)
	if err := p.stage(version, filepath.Join(stage, name)); err != nil {
		return "", nil, err
	}
	if p.system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// stage fills a folder with the program, its manual and its licences.
func (p platform) stage(version, folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		data, err := os.ReadFile(name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	notices, err := p.notices()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "THIRD_PARTY_LICENSES"), notices, 0o644)
	}
	if err != nil {
		return err
	}
	linkFlags := "-s -w -X github.com/puluc-game/puluc/internal/cli.version=" + version
	_, err = p.goCommand("build", "-trimpath", "-ldflags", linkFlags, "-o", folder, mainPackage)
	return err
}
