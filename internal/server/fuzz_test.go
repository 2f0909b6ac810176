package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

// FuzzBodies sends any lines as bodies, one after another, to a new game and class.
// None may be a server error, and the game must still have a record that reads.
// The dice make coverage vary, so fuzz with -fuzzminimizetime=0x.
func FuzzBodies(f *testing.F) {
	const v = `{"version":VERSION,"action":`
	f.Add(`{"rules":"bell,beads=2","north":"open","await_entropy":true}`, `{"name":"Ix","colour":"blue","entropy":"a"}`,
		`{"action":"entropy","entropy":"b"}`+"\n"+v+`"throw"}`+"\n"+v+`"count"}`+"\n"+v+`"decline"}`+"\n"+v+`"resign"}`+"\n"+v+`"rematch"}`)
	f.Add(`{"north":"human","real_dice":true,"position":"5:.,.,.,.,.,.,.,.,.,.:5:s","names":{"south":"\"]"}}`, `{}`,
		v+`"throw","value":3}`+"\n"+v+`"move","move":"S-3"}`+"\n"+v+`"undo"}`+"\n"+v+`"assist","aid":"bar"}`+"\n"+v+`"resign","side":"north"}`)
	f.Add(`{"south":"random","north":"human","colours":{"north":"red"}}`, `{"await_entropy":true}`, v+`"accept","offer":"undo"}`+"\n"+v+`"abandon"}`)
	f.Add(`{"rules":"standard,rows=30,beads=15","language":"es","name":"5B"}`, `{"name":"\ud800"}`, `{"version":1e99}`)

	s := start(f, func(o *settings) { o.web.GamesPerMinute = 1 << 30 })
	f.Fuzz(func(t *testing.T, create, join, actions string) {
		var answer struct {
			Token   string
			Version int
			Game    game
			Class   struct{ ID string }
		}
		send := func(path, token, content string) bool {
			got := s.fetch("POST", "http://localhost/api"+path, strings.NewReader(content), "Authorization", "Bearer "+token)
			if got.Code >= http.StatusInternalServerError || bytes.Contains(got.Body.Bytes(), []byte(`"detail":"server.`)) {
				t.Fatalf("%s %q gave %d %s", path, content, got.Code, got.Body)
			}
			must(t, json.Unmarshal(got.Body.Bytes(), &answer))
			return got.Code < http.StatusBadRequest
		}
		if send("/classes", "", create) {
			send("/classes/"+answer.Class.ID+"/join", "", join)
		}
		if !send("/games", "", create) {
			return
		}
		path, tokens := "/games/"+answer.Game.ID, []string{answer.Token}
		if send(path+"/join", "", join) {
			tokens = append(tokens, answer.Token)
		}
		answer.Version = answer.Game.Version
		for action := range strings.SplitSeq(actions, "\n") {
			action = strings.ReplaceAll(action, "VERSION", strconv.Itoa(answer.Version))
			for _, token := range tokens {
				send(path+"/actions", token, action)
			}
		}
		parseRecord(t, s.fetch("GET", "http://localhost/api"+path+"/record", nil).Body.String())
	})
}
