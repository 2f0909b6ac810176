package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const module = "github.com/puluc-game/puluc"

// compile returns the program and Go's loader for it, by their names among the assets.
func compile(ctx context.Context) (map[string][]byte, error) {
	dir, err := os.MkdirTemp("", "puluc-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "puluc.wasm")
	// The download is most of a first visit. Inlining only makes the libraries larger,
	// but our own code, which searches and solves, needs it.
	_, err = goCommand(ctx, "build", "-o", program, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=nethttpomithttp2",
		"-gcflags=all=-l", "-gcflags="+module+"/...=", "-gcflags=runtime=", "-gcflags=internal/...=", "-gcflags=math/...=", "-gcflags=sync/...=",
		module+"/internal/device")
	if err != nil {
		return nil, fmt.Errorf("%w\nRun this in a clone of Puluc's repository", err)
	}
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, path := range []string{program, filepath.Join(root, "lib", "wasm", "wasm_exec.js")} {
		if files["device/"+filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func goCommand(ctx context.Context, args ...string) (string, error) {
	var problems strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &problems
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(problems.String()))
	}
	return strings.TrimSpace(string(output)), nil
}
