// Apibot plays one game of Puluc through the HTTP API, with nothing but the
// standard library. It claims, rescues and captures whenever it can.
//
//	go run ./examples/apibot -server http://127.0.0.1:8080 -against easy
//	go run ./examples/apibot -server http://127.0.0.1:8080 -join GAME_ID
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"slices"
)

type game struct {
	ID, Status, Turn, Result string
	Version                  int
	You                      []string
	Moves                    []move // empty until thrown
}

type move struct {
	Move                       string
	Captured, Rescued, Claimed int
}

func (m move) worth() int { return 3*m.Claimed + 2*m.Rescued + m.Captured }

type player struct{ server, token string }

func main() {
	server := flag.String("server", "http://127.0.0.1:8080", "the server's address")
	against := flag.String("against", "easy", "a bot, or open to wait for a person")
	join := flag.String("join", "", "the id of a game to join instead")
	flag.Parse()
	if err := (&player{server: *server}).play(os.Stdout, *against, *join); err != nil {
		log.Fatal(err)
	}
}

func (p *player) play(out io.Writer, against, join string) error {
	path, body := "/api/games", map[string]any{"rules": "standard", "south": "human", "north": against}
	if join != "" {
		path, body = "/api/games/"+join+"/join", map[string]any{"name": "Example bot"}
	}
	var seated struct {
		Token string
		Game  game
	}
	if err := p.call(path, body, &seated); err != nil {
		return err
	}
	p.token = seated.Token
	g := seated.Game
	fmt.Fprintf(out, "Playing %s at %s/g/%s\n", g.You[0], p.server, g.ID)
	for g.Status != "over" {
		var err error
		if g, err = p.step(g); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, "Result:", g.Result)
	return nil
}

// step throws, moves or waits, and returns the game as it then stands.
func (p *player) step(g game) (game, error) {
	path := "/api/games/" + g.ID
	if g.Status == "playing" && slices.Contains(g.You, g.Turn) {
		action := map[string]any{"version": g.Version, "action": "throw"}
		if len(g.Moves) > 0 {
			best := slices.MaxFunc(g.Moves, func(a, b move) int { return a.worth() - b.worth() })
			action["action"], action["move"] = "move", best.Move
		}
		var next game
		// After a conflict the game has moved on, and the events say how.
		if err := p.call(path+"/actions", action, &next); !errors.Is(err, errConflict) {
			return next, err
		}
	}
	var update struct{ Game game }
	err := p.call(fmt.Sprintf("%s/events?after=%d", path, g.Version), nil, &update)
	return update.Game, err
}

var errConflict = errors.New("someone else acted first")

// call gets a path, or posts a body to it.
func (p *player) call(path string, body map[string]any, answer any) error {
	method, encoded := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		encoded, _ = json.Marshal(body) // strings and numbers always encode
	}
	request, err := http.NewRequest(method, p.server+path, bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if p.token != "" {
		request.Header.Set("Authorization", "Bearer "+p.token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch {
	case response.StatusCode == http.StatusConflict:
		return errConflict
	case response.StatusCode >= 400:
		problem, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s: %s", response.Status, problem)
	}
	return json.NewDecoder(response.Body).Decode(answer)
}
