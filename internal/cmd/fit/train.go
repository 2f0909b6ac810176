package main

import (
	"math"
	"math/rand/v2"

	"github.com/puluc-game/puluc/internal/engine/estimate"
)

const (
	batchSize = 128
	firstRate = 0.008 // the learning rate, which falls evenly to nothing
	// decay pulls the hidden layer toward zero, so that games larger than any fitted
	// are judged mostly by the linear part.
	decay = 0.002
)

// train minimises the cross-entropy between a network's chances and the examples'.
// It shuffles the examples.
func train(examples []example, epochs int) estimate.Network {
	random := rand.New(rand.NewPCG(1, 2))
	var network estimate.Network
	for h := range estimate.Hidden {
		network.Out[h] = float32(0.05 * random.NormFloat64())
		for i := range network.In {
			network.In[i][h] = float32(0.3 * random.NormFloat64())
		}
	}
	var optimiser adam
	batches := len(examples) / batchSize
	for epoch := range epochs {
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		for b := range batches {
			var gradient estimate.Network
			for i := range batchSize {
				addGradient(&gradient, &network, &examples[b*batchSize+i])
			}
			optimiser.step(&network, &gradient, firstRate*(1-float32(epoch*batches+b)/float32(epochs*batches)))
		}
	}
	return network
}

func addGradient(gradient, network *estimate.Network, e *example) {
	var hidden, blame [estimate.Hidden]float32
	miss := float32(estimate.Logistic(float64(network.Forward(&e.features, &hidden)))) - e.win
	for h, x := range hidden {
		if x > 0 {
			gradient.Out[h] += miss * x
			blame[h] = miss * network.Out[h]
		}
	}
	for i, x := range e.features {
		if x == 0 {
			continue
		}
		gradient.Linear[i] += miss * x
		row := &gradient.In[i]
		for h := range row {
			row[h] += blame[h] * x
		}
	}
}

// adam is the optimiser of Kingma and Ba: it keeps running means of each weight's
// gradient, and of its square.
type adam struct {
	mean, square estimate.Network
	steps        float64
}

func (a *adam) step(network, gradient *estimate.Network, rate float32) {
	const meanKept, squareKept = 0.9, 0.995
	a.steps++
	unbiased := rate * float32(math.Sqrt(1-math.Pow(squareKept, a.steps))/(1-math.Pow(meanKept, a.steps)))
	update := func(weights, gradient, mean, square []float32, decay float32) {
		for i, g := range gradient {
			// The tiny term keeps a weight that no example touches out of slow subnormals.
			g += 1e-12
			mean[i] = meanKept*mean[i] + (1-meanKept)*g
			square[i] = squareKept*square[i] + (1-squareKept)*g*g
			weights[i] -= unbiased*mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-6) + rate*decay*weights[i]
		}
	}
	update(network.Linear[:], gradient.Linear[:], a.mean.Linear[:], a.square.Linear[:], 0)
	update(network.Out[:], gradient.Out[:], a.mean.Out[:], a.square.Out[:], decay)
	for i := range network.In {
		update(network.In[i][:], gradient.In[i][:], a.mean.In[i][:], a.square.In[i][:], decay)
	}
}

// rmsError returns the root of the mean square error of a network's chances.
func rmsError(network *estimate.Network, examples []example) float64 {
	var hidden [estimate.Hidden]float32
	sum := 0.0
	for i := range examples {
		miss := estimate.Logistic(float64(network.Forward(&examples[i].features, &hidden))) - float64(examples[i].win)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(examples)))
}
