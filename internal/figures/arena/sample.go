package arena

import "math"

// z95 is the half-width, in standard deviations, of a 95% confidence interval.
const z95 = 1.959964

// Estimate is a measured figure with its 95% confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Margin returns half the width of the interval.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// MinSample is the fewest measurements whose interval, which takes their mean to be
// normal, is worth showing.
const MinSample = 30

// Sample gathers measurements, by Welford's method.
type Sample struct {
	count, mean, spread float64
}

// Add adds a measurement.
func (s *Sample) Add(x float64) {
	s.count++
	step := x - s.mean
	s.mean += step / s.count
	s.spread += step * (x - s.mean)
}

// Mean returns the mean of the measurements.
func (s Sample) Mean() Estimate {
	margin := z95 * math.Sqrt(s.spread/max(s.count*(s.count-1), 1))
	return Estimate{s.mean, s.mean - margin, s.mean + margin}
}
