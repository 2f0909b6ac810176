//go:build js

// Package worker is a Go program's side of internal/site/static/device/go.js: it asks
// the page for what only a page has.
package worker
