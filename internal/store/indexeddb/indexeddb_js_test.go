package indexeddb

import (
	"syscall/js"
	"testing"

	"github.com/puluc-game/puluc/internal/store/storetest"
)

// e2e/device-store.spec.js runs this in a browser.
func TestIndexedDB(t *testing.T) {
	storetest.Run(t, func(t *testing.T) *Store { return New(js.Global().Get("GameStore").New(t.Name())) })
}
