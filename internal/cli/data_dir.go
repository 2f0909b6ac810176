package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// dataDir returns the folder of saved games, which may not exist yet.
func dataDir() (string, error) {
	if dir := os.Getenv("PULUC_DATA"); dir != "" {
		return dir, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("no folder for saved games: %w; set PULUC_DATA", err)
	}
	return filepath.Join(base, "puluc"), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
