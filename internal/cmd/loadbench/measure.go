package main

import (
	"fmt"
	"slices"
	"time"
)

// A load is held if it meets no error, and stays within these.
const (
	maxDelay  = 100 * time.Millisecond // for 99% of actions
	maxMemory = 500                    // MB
)

// measure is what one run saw.
type measure struct {
	load
	delays    []time.Duration // from when each action was due until the opponent had it
	errors    []error
	memory    int // the server's peak, in MB; 0 where the system does not say
	serverCPU time.Duration
}

func percentile(times []time.Duration, percent int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[(len(times)*percent+99)/100-1].Round(10 * time.Microsecond)
}

func (m measure) held() bool {
	return len(m.errors) == 0 && percentile(m.delays, 99) <= maxDelay && m.memory < maxMemory
}

func (m measure) String() string {
	text := fmt.Sprintf("%d games, %d players, %.0f actions a second for %v: %d actions, %d errors; "+
		"reached the opponent in %v (median), %v (99%%), %v (worst); the server used %d MB and %.1f CPU-seconds",
		m.games, 2*m.games, m.rate*float64(m.games), m.duration, len(m.delays), len(m.errors),
		percentile(m.delays, 50), percentile(m.delays, 99), percentile(m.delays, 100), m.memory, m.serverCPU.Seconds())
	if len(m.errors) > 0 {
		text += fmt.Sprint("\nfirst error: ", m.errors[0])
	}
	return text
}
