package server

import "sync"

// eventsPerConnection is how many events an address can keep in memory for each connection
// that it is allowed. A standard game ends with about 150.
const eventsPerConnection = 150

// followedGames bounds the games that each address keeps in memory by following them. A game
// counts by its length, and once however many tabs show it.
type followedGames struct {
	limit int // events

	mu     sync.Mutex
	events map[string]int // by address
	games  map[follower]followed
}

type follower struct{ client, game string }

type followed struct{ tabs, events int }

func newFollowedGames(connections int) *followedGames {
	return &followedGames{
		limit:  max(connections, DefaultLimits.AddressConnections) * eventsPerConnection,
		events: map[string]int{},
		games:  map[follower]followed{},
	}
}

// open counts a tab on a game, until [followedGames.close].
func (f *followedGames) open(who follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	game := f.games[who]
	game.tabs++
	f.games[who] = game
}

// grow notes an open game's length, and reports whether its address has room for that.
func (f *followedGames) grow(who follower, events int) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	game := f.games[who]
	more := events - game.events
	if more <= 0 {
		return true
	}
	if f.events[who.client]+more > f.limit {
		return false
	}
	f.events[who.client] += more
	game.events = events
	f.games[who] = game
	return true
}

func (f *followedGames) close(who follower) {
	f.mu.Lock()
	defer f.mu.Unlock()
	game := f.games[who]
	game.tabs--
	if game.tabs > 0 {
		f.games[who] = game
		return
	}
	delete(f.games, who)
	f.events[who.client] -= game.events
	if f.events[who.client] == 0 {
		delete(f.events, who.client)
	}
}
