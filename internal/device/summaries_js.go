package main

import (
	"encoding/json"

	"github.com/puluc-game/puluc/internal/api"
	"github.com/puluc-game/puluc/internal/device/worker"
)

// summaryCache keeps the summaries of this device's games from one page to the next, in summaries.js.
type summaryCache struct {
	loaded api.Summaries
}

func (c *summaryCache) Get(string) api.Summaries {
	if c.loaded == nil {
		if json.Unmarshal([]byte(worker.Ask("readSummaries").String()), &c.loaded) != nil {
			c.loaded = api.Summaries{}
		}
	}
	return c.loaded
}

func (c *summaryCache) Put(_ string, s api.Summaries) {
	c.loaded = s
	if encoded, err := json.Marshal(s); err == nil {
		worker.Ask("keepSummaries", string(encoded))
	}
}
