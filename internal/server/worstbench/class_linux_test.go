package worstbench

import (
	"github.com/puluc-game/puluc/internal/api/apiclient"
	"github.com/puluc-game/puluc/internal/testkit"
)

const pupils = 900 // of the 1,000 that a meeting holds, so that a flood can add more

// fullClass is a class of the largest rules, with a round in play.
type fullClass struct {
	path   string
	tokens []string // its pupils'
}

func (h *hoard) fillClass() fullClass {
	var made struct{ Class struct{ ID string } }
	h.call("POST /api/classes", apiclient.Body{"rules": largest}, &made)
	c := fullClass{path: "/api/classes/" + made.Class.ID}
	h.call("POST "+c.path+"/meeting", apiclient.Body{"action": "mode", "mode": "rounds"}, nil)
	stranger := apiclient.Client{URL: h.client.URL}
	for i := range pupils {
		var enrolled struct{ Token string }
		names := apiclient.Body{"names": []string{longName(i)}}
		testkit.Must(h.b, stranger.Call(h.b.Context(), "POST "+c.path+"/pupils", names, &enrolled))
		c.tokens = append(c.tokens, enrolled.Token)
	}
	h.call("POST "+c.path+"/meeting", apiclient.Body{"action": "round", "round": 1}, nil)
	return c
}

// pupil returns the header of a pupil's request.
func (c fullClass) pupil(i int) map[string]string {
	return map[string]string{"Authorization": "Bearer " + c.tokens[i%len(c.tokens)]}
}
