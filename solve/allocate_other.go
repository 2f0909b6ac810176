//go:build !linux

package solve

func preferHugePages([]byte) {}
