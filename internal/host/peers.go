package host

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/puluc-game/puluc/internal/store"
)

// A notice is "HOST VERB" and up to two more words. Unknown verbs are ignored.
const (
	noticeChanged = "changed" // GAME: it has a new change, or was erased
	noticeHere    = "here"    // GAME SIDES: who is present on the sender, as "s", "n", "sn" or ""
	noticeReset   = "reset"   // forget who was present on the sender
	noticeHello   = "hello"   // the sender wants to be told who is present
	noticeAlive   = "alive"
)

var sideLetters = map[sideSet]string{{true, false}: "s", {false, true}: "n", {true, true}: "sn"}

const (
	aliveTicks = 3
	// silenceTicks without a notice mean that a host, and its players, are gone.
	silenceTicks = 10
)

// peers is what a host tells the others that share its database, and hears from
// them. Presence is never stored: it lasts only while its host is heard.
type peers struct {
	host *Host
	name string
	wake chan struct{}

	mu      sync.Mutex
	here    map[string]sideSet // by game
	untold  map[string]bool    // games whose presence has yet to be announced
	tellAll bool
	ask     bool
	others  map[string]*peer
}

type peer struct {
	heard   time.Time
	present map[string]sideSet
}

func newPeers(h *Host) *peers {
	return &peers{
		host: h, name: newID(gameIDLength), wake: make(chan struct{}, 1),
		here: map[string]sideSet{}, untold: map[string]bool{}, others: map[string]*peer{},
	}
}

func (p *peers) notice(words ...string) string { return p.name + " " + strings.Join(words, " ") }

func (p *peers) changedNotice(game string) string { return p.notice(noticeChanged, game) }

// present returns the sides of a game that are present on other hosts.
func (p *peers) present(game string) (sides sideSet) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, other := range p.others {
		for side, there := range other.present[game] {
			sides[side] = sides[side] || there
		}
	}
	return sides
}

func (p *peers) setHere(game string, sides sideSet) {
	if p.host.store.Shared() {
		p.schedule(func() {
			setSides(p.here, game, sides)
			p.untold[game] = true
		})
	}
}

func setSides(games map[string]sideSet, game string, sides sideSet) {
	if games[game] = sides; sides == (sideSet{}) {
		delete(games, game)
	}
}

// schedule makes an edit that leaves something to announce.
func (p *peers) schedule(edit func()) {
	p.mu.Lock()
	edit()
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// announce sends all of this host's notices of presence, so that they stay in order.
func (p *peers) announce() {
	h := p.host
	ticker := time.NewTicker(aliveTicks * h.options.tick)
	defer ticker.Stop()
	for {
		select {
		case <-h.life.Done():
			_ = h.store.Publish(p.notice(noticeReset)) // otherwise silence will tell them
			return
		case <-ticker.C:
			p.forgetSilent()
		case <-p.wake:
		}
		if h.store.Publish(p.takeNotices()...) != nil {
			p.mu.Lock()
			p.tellAll, p.ask = true, true
			p.mu.Unlock()
		}
	}
}

func (p *peers) takeNotices() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	notices, games := []string{p.notice(noticeAlive)}, maps.Keys(p.untold)
	if p.ask {
		notices = append(notices, p.notice(noticeHello))
	}
	if p.tellAll {
		notices, games = append(notices, p.notice(noticeReset)), maps.Keys(p.here)
	}
	for game := range games {
		notices = append(notices, p.notice(noticeHere, game, sideLetters[p.here[game]]))
	}
	clear(p.untold)
	p.tellAll, p.ask = false, false
	return notices
}

// forgetSilent drops the hosts that have died. Upkeep shows their players as gone.
func (p *peers) forgetSilent() {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.others, func(_ string, other *peer) bool {
		return time.Since(other.heard) > silenceTicks*p.host.options.tick
	})
}

func (p *peers) listen() {
	h := p.host
	h.store.Listen(h.life, store.Listener{
		Connected: func() {
			// Anything may have happened unheard.
			h.mu.Lock()
			games := slices.Collect(maps.Keys(h.rooms))
			h.mu.Unlock()
			for _, game := range games {
				h.outdate(game)
			}
			p.schedule(func() { p.tellAll, p.ask = true, true })
		},
		Heard: p.hear,
		Lost:  func(err error) { h.warn("listening to the database", err) },
	})
}

func (p *peers) hear(notice string) {
	var words [4]string
	copy(words[:], strings.Split(notice, " "))
	from, verb, game, letters := words[0], words[1], words[2], words[3]
	if from == p.name {
		return
	}
	if verb == noticeChanged {
		p.host.outdate(game)
		return
	}

	p.mu.Lock()
	other, known := p.others[from]
	if !known || verb == noticeReset {
		other = &peer{present: map[string]sideSet{}}
		p.others[from] = other
	}
	other.heard = time.Now()
	if verb == noticeHere {
		setSides(other.present, game, sideSet{strings.Contains(letters, "s"), strings.Contains(letters, "n")})
	}
	p.mu.Unlock()

	if !known {
		p.schedule(func() { p.ask = true })
	}
	if verb == noticeHello {
		p.schedule(func() { p.tellAll = true })
	}
	if r := p.host.existing(game); r != nil {
		r.update(func() {})
	}
}
