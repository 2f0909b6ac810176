package store

import "github.com/puluc-game/puluc/internal/host"

// Row is a change as a database holds it.
type Row struct {
	Revision int
	Facts    []byte
}

// ChangesAfter answers [host.Store.Changes] for a game that exists, given its rows in
// order from that revision on. The change already known tells a game that is unchanged
// from one that has been put back to an earlier time.
func ChangesAfter(after int, rows []Row) (changes [][]byte, _ error) {
	switch {
	case after > 0 && (len(rows) == 0 || rows[0].Revision != after):
		return nil, host.ErrNotFound
	case len(rows) == 0:
		return nil, host.ErrMissingChange
	}
	for _, row := range rows[min(after, 1):] {
		if row.Revision != after+len(changes)+1 {
			return changes, host.ErrMissingChange
		}
		changes = append(changes, row.Facts)
	}
	return changes, nil
}
