package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puluc-game/puluc/internal/testkit"
)

func siteOf(version string) map[string][]byte {
	return map[string][]byte{serviceWorkerFile: []byte("self.site={}"), "index.html": []byte(version), "static/" + version + "/a.js": nil}
}

func TestAnEarlierSiteIsReplacedAndThePublishersFilesStay(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "site")
	testkit.Must(t, writeFiles(dir, siteOf("old")))
	testkit.Must(t, os.WriteFile(filepath.Join(dir, "CNAME"), nil, 0o600))
	testkit.Must(t, writeFiles(dir, siteOf("new")))
	for name, want := range map[string]bool{"CNAME": true, "static/new/a.js": true, "static/old": false} {
		if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFolderOfOtherThingsIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, os.Mkdir(filepath.Join(dir, ".git"), 0o700))
	testkit.Must(t, checkFolder(dir))
	testkit.Must(t, os.Mkdir(filepath.Join(dir, "static"), 0o700))
	err := writeFiles(dir, siteOf("new"))
	if entries, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), "such as static") || len(entries) != 2 {
		t.Errorf("got %v, and the folder holds %v", err, entries)
	}
}
