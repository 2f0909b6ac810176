//go:build js

// Device is the engine that the static site runs in a Worker: the server's own handlers,
// with games in IndexedDB. A first throw waits for its download, so whatever a game does
// not need belongs in device/guide. Its scripts are in internal/site/static/device.
package main
