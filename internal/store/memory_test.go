package store_test

import (
	"testing"

	"github.com/puluc-game/puluc/internal/store"
	"github.com/puluc-game/puluc/internal/store/storetest"
)

func TestMemory(t *testing.T) {
	storetest.Run(t, func(*testing.T) store.Store { return store.NewMemory() })
}
