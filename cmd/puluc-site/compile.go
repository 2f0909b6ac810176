package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/puluc-game/puluc/cmd/puluc-site/internal/pack"
)

const module = "github.com/puluc-game/puluc"

// The programs that a device runs, by their names among the assets.
const engineFile, guideFile, solverFile = "device/engine.bin", "device/guide.bin", "device/solver.bin"

// commands gives each program's package.
var commands = map[string]string{
	engineFile: module + "/internal/device",
	guideFile:  module + "/internal/device/guide",
	solverFile: module + "/internal/device/solver",
}

// inlined are the packages that need inlining: the runtime, and our code that searches and
// solves. Anywhere else it only adds to the download, which is most of a first visit.
var inlined = []string{
	"runtime", "internal/...", "math/...", "sync/...", "hash/crc32", "encoding/binary",
	module, module + "/solve", module + "/eval/...", module + "/internal/engine/...",
}

// compile returns the programs, packed, by name.
func compile(ctx context.Context) (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "puluc-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	args := []string{"build", "-o", dir, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err = goCommand(ctx, slices.AppendSeq(args, maps.Values(commands))...); err != nil {
		return nil, fmt.Errorf("%w\nRun this in a clone of Puluc's repository", err)
	}
	programs := map[string][]byte{}
	var mu sync.Mutex
	var packing errgroup.Group
	for file, command := range commands {
		packing.Go(func() error {
			packed, err := readPacked(filepath.Join(dir, path.Base(command)))
			mu.Lock()
			defer mu.Unlock()
			programs[file] = packed
			return err
		})
	}
	err = packing.Wait()
	return programs, err
}

func readPacked(file string) ([]byte, error) {
	program, err := os.ReadFile(file)
	if err == nil {
		program, err = joinData(program)
	}
	return pack.Pack(program), err
}

// readLoader returns the script that this version of Go needs to run a program.
func readLoader(ctx context.Context) ([]byte, error) {
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	var problems strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = &problems
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(problems.String()))
	}
	return strings.TrimSpace(string(output)), nil
}
