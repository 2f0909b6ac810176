// Package indexeddb keeps games in a browser. The transactions are in
// internal/site/static/device/store.js, which this package calls.
package indexeddb
