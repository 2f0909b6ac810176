package class

import (
	"maps"
	"strconv"
	"time"

	"github.com/puluc-game/puluc/internal/host/presence"
)

// roomLife is how long a class stays in memory once nobody looks at it.
const roomLife = 2 * time.Minute

// room is what a host remembers of a class that is in use. The mutex of [Classes] guards it.
type room struct {
	used       time.Time
	views      map[int]*View // the latest for each number that was asked for
	attendance map[string]*presence.Game
}

// inRoom calls use with a class's room.
func (cs *Classes) inRoom(class string, use func(*room)) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	r := cs.rooms[class]
	if r == nil {
		r = &room{views: map[int]*View{}, attendance: map[string]*presence.Game{}}
		cs.rooms[class] = r
	}
	r.used = cs.host.Now()
	use(r)
}

// attend says whether a pupil has a page open on any host, and when they last had. One who
// has not been seen counts as last seen when this host first looked, as after a restart.
func (cs *Classes) attend(v *View, p *Pupil, asking bool) (here bool, seen time.Time) {
	name := v.Class.ID + "." + strconv.Itoa(v.Number) + "." + strconv.Itoa(p.Number)
	cs.inRoom(v.Class.ID, func(r *room) {
		if r.attendance[name] == nil {
			r.attendance[name] = cs.host.Track(name)
		}
		here = r.attendance[name].Update(cs.host.Now(), presence.Sides{asking})[0]
		seen = r.attendance[name].Seen[0]
	})
	return here, seen
}

// sweepRooms lets presence lapse, so that other hosts hear of it, and forgets idle rooms.
func (cs *Classes) sweepRooms() error {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	now := cs.host.Now()
	for _, r := range cs.rooms {
		for _, pupil := range r.attendance {
			pupil.Update(now, presence.Sides{})
		}
	}
	maps.DeleteFunc(cs.rooms, func(_ string, r *room) bool { return now.Sub(r.used) > roomLife })
	return nil
}
