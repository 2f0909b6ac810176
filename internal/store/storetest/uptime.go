package storetest

import (
	"testing"

	"github.com/puluc-game/puluc/internal/host"
)

func testUptime(t *testing.T, tested Store) {
	s, keeps := tested.(host.UptimeStore)
	if !keeps {
		return // a browser's has no slow games
	}
	want := func(want host.Document) {
		t.Helper()
		if got, err := s.Uptime(t.Context()); got != want || err != nil {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
	first, second := host.Document{Revision: 1, Data: "Monday"}, host.Document{Revision: 2, Data: "Tuesday"}
	want(host.Document{})
	WantError(t, s.PutUptime(second), host.ErrConflict)
	must(t, s.PutUptime(first))
	must(t, s.PutUptime(second))
	WantError(t, s.PutUptime(host.Document{Revision: 2, Data: "late"}), host.ErrConflict)
	want(second)
}
