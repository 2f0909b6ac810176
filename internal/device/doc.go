//go:build js

// Device is the program that the static site runs in a Worker: the server's own
// handlers, with games in IndexedDB. Its scripts are in internal/site/static/device.
package main
