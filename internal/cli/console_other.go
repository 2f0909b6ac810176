//go:build !windows

package cli

func enableANSI() bool { return true }

func keepWindowOpen() {}
