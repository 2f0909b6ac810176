package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// archived is a .zip or a .tar.gz of one folder, which stage makes.
func archived(name, ending string, stage func(folder string) error) product {
	return product{name + ending, func() ([]byte, error) {
		parent, err := os.MkdirTemp("", "puluc-release")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(parent)
		if err := stage(filepath.Join(parent, name)); err != nil {
			return nil, err
		}
		if ending == ".zip" {
			return zipped(os.DirFS(parent))
		}
		return tarred(os.DirFS(parent))
	}}
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	err := errors.Join(w.AddFS(files), w.Close())
	return archive.Bytes(), err
}

// tarred writes its own headers, since tar's AddFS would record the builder's
// account and lose the program's mode when built on Windows.
func tarred(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		header := tar.Header{Name: path, Size: int64(len(data)), Mode: 0o644, ModTime: time.Now()}
		if entry.Name() == "puluc" {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(&header); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	err = errors.Join(err, w.Close(), compressed.Close())
	return archive.Bytes(), err
}
