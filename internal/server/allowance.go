package server

import (
	"maps"
	"sync"
	"time"
)

// allowance is an amount that each address may use at once, and that comes back evenly over a
// period. A nil allowance has no end.
type allowance struct {
	amount float64
	period time.Duration

	mu    sync.Mutex
	whole map[string]time.Time // when each address will have all of it again
	swept time.Time
}

func newAllowance(amount float64, period time.Duration) *allowance {
	return &allowance{amount: amount, period: period, whole: map[string]time.Time{}}
}

// take uses n, and reports whether that much was left. If not, it uses none.
func (a *allowance) take(client string, n int) bool {
	return a.change(client, n, func(used float64) bool { return used <= 1 })
}

// add uses n even if none is left. A negative n gives some back.
func (a *allowance) add(client string, n int) {
	a.change(client, n, func(float64) bool { return true })
}

// within reports whether an address has used no more than so many times its allowance.
func (a *allowance) within(client string, times float64) bool {
	return a.change(client, 0, func(used float64) bool { return used <= times })
}

// change uses n if allowed accepts the part of the allowance that would then be used.
func (a *allowance) change(client string, n int, allowed func(used float64) bool) bool {
	if a == nil {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	if now.Sub(a.swept) > time.Minute {
		a.swept = now
		maps.DeleteFunc(a.whole, func(_ string, whole time.Time) bool { return whole.Before(now) })
	}
	owed := max(a.whole[client].Sub(now), 0) + time.Duration(float64(n)/a.amount*float64(a.period))
	if !allowed(float64(owed) / float64(a.period)) {
		return false
	}
	if n != 0 {
		a.whole[client] = now.Add(owed)
	}
	return true
}
