package class

import (
	"slices"

	"github.com/puluc-game/puluc/internal/host"
)

// maxReturns is how many devices can be asking for one pupil's name. The oldest gives way.
const maxReturns = 3

// Return is a device that asks to be a pupil who is away. Anybody can type a name, so it
// changes nothing until the teacher admits it. Its JSON is a stored format.
type Return struct {
	Arrival
	// Number is shown on the device and to the teacher, to tell it from others that ask.
	Number  int         `json:"number"`
	Pupils  []int       `json:"pupils"` // those of its names that are on the roll
	Holder  host.Holder `json:"holder"`
	Refused bool        `json:"refused,omitempty"`
}

// refuse keeps only what is needed to tell the device.
func (r *Return) refuse() {
	r.Refused = true
	r.Arrival = Arrival{}
}

// Asking returns those that wait for the teacher's answer.
func (m *Meeting) Asking() []*Return {
	return slices.DeleteFunc(slices.Clone(m.Returns), func(r *Return) bool { return r.Refused })
}

func (m *Meeting) returnOf(c host.Caller) *Return {
	if i := slices.IndexFunc(m.Returns, func(r *Return) bool { return holds(c, r.Holder) }); i >= 0 {
		return m.Returns[i]
	}
	return nil
}

func (m *Meeting) dropReturnOf(c host.Caller) { m.Returns = without(m.Returns, m.returnOf(c)) }

func (m *Meeting) returnsAs(pupil int) []*Return {
	return slices.DeleteFunc(slices.Clone(m.Returns), func(r *Return) bool { return !slices.Contains(r.Pupils, pupil) })
}

func (m *Meeting) refuseReturnsAs(p *Pupil) {
	for _, r := range m.returnsAs(p.Number) {
		r.refuse()
	}
}

func (m *Meeting) askToReturn(r *Return) {
	for _, pupil := range r.Pupils {
		if rivals := m.returnsAs(pupil); len(rivals) >= maxReturns {
			m.Returns = without(m.Returns, rivals[0])
		}
	}
	m.LastReturn++
	r.Number = m.LastReturn
	m.Returns = append(m.Returns, r)
}

// refuseImpostors refuses those who ask to be a pupil who is here after all, or whose
// other name has been taken since.
func (v *View) refuseImpostors() {
	for _, r := range v.Asking() {
		here := slices.ContainsFunc(r.Pupils, func(number int) bool { return v.Here(v.Pupil(number)) })
		if here || !slices.Equal(v.known(r.Names), r.Pupils) {
			r.refuse()
		}
	}
}

// answerReturn admits or refuses one. An answer to one that no longer waits changes nothing.
func (v *View) answerReturn(number int, admit bool) error {
	asking := v.Asking()
	i := slices.IndexFunc(asking, func(r *Return) bool { return r.Number == number })
	if i < 0 {
		return ErrNoPupil.If(number < 1 || number > v.LastReturn)
	}
	r := asking[i]
	if !admit {
		r.refuse()
		return nil
	}
	if err := v.checkRoom(len(r.Names)-len(r.Pupils), r.Holder.Device); err != nil {
		return err
	}
	v.Returns = without(v.Returns, r)
	v.letIn(r.Arrival, r.Holder)
	return nil
}
