package storetest

import (
	"slices"
	"testing"
	"time"

	"github.com/puluc-game/puluc/internal/host"
)

func testPeople(t *testing.T, s Store) {
	want := func(owner string, want host.Document) {
		t.Helper()
		if got, err := s.People(t.Context(), owner); got != want || err != nil {
			t.Errorf("%s has %v, %v; want %v", owner, got, err, want)
		}
	}
	first, second := host.Document{Revision: 1, Data: "Ana"}, host.Document{Revision: 2, Data: "Ixq’anil"}
	want("tablet", host.Document{})
	WantError(t, s.PutPeople("tablet", second), host.ErrConflict)
	must(t, s.PutPeople("tablet", first))
	WantError(t, s.PutPeople("tablet", first), host.ErrConflict)
	must(t, s.PutPeople("phone", first))
	must(t, s.PutPeople("tablet", second))
	WantError(t, s.PutPeople("tablet", host.Document{Revision: 2, Data: "late"}), host.ErrConflict)
	want("tablet", second)
	want("phone", first)
}

func testOldestFirst(t *testing.T, s Store) {
	for id, second := range map[string]int64{"c": 1, "a": 2, "b": 2, "d": 3} {
		must(t, Create(s, id, host.NewGame{Created: time.Unix(second, 0)}, host.Playing))
	}
	var ids []string
	for filter := (host.Filter{OldestFirst: true, Limit: 2}); ; {
		page, err := s.List(t.Context(), filter)
		must(t, err)
		if len(page) == 0 {
			break
		}
		for _, entry := range page {
			ids = append(ids, entry.ID)
			filter.Before = entry
		}
	}
	if want := []string{"c", "a", "b", "d"}; !slices.Equal(ids, want) {
		t.Errorf("got %q, want %q", ids, want)
	}
}
