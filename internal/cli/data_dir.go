package cli

import (
	"errors"
	"fmt"
	"io/fs"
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

// databasePath returns where the database of that name is, or is to be made.
func databasePath(name string) (string, error) {
	if runtime.GOOS == "windows" && os.Getenv("PULUC_DATA") == "" {
		return windowsDatabase(name)
	}
	dir, err := dataDir()
	return filepath.Join(dir, name), err
}

// windowsDatabase keeps a new database out of the roaming folder: schools put that on a
// network share, where SQLite is not safe. One that is there already stays in use.
func windowsDatabase(name string) (string, error) {
	if roaming := os.Getenv("AppData"); roaming != "" {
		path := filepath.Join(roaming, "puluc", name)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, err
		}
	}
	local := os.Getenv("LocalAppData")
	if local == "" {
		return "", errors.New("no folder for saved games: %LocalAppData% is not defined; set PULUC_DATA")
	}
	// The local folder called puluc is the cache of tables, which people may empty.
	return filepath.Join(local, "puluc-games", name), nil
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
