//go:build !windows

package text

func systemLanguages() []string { return nil }
