// Package server is the HTTP server: the games' API, the guards in front of it, and
// the place where the pages and the coach are mounted.
package server

import (
	"cmp"
	"context"
	_ "embed" // openapi.json
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/puluc-game/puluc/eval"
	"github.com/puluc-game/puluc/internal/api/coach"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/site"
	"github.com/puluc-game/puluc/internal/site/assets"
)

var siteFiles = assets.New(site.Source())

// Options configure a [Server].
type Options struct {
	Limits
	// PublicURL is where others reach the server, if that is not where it listens.
	PublicURL *url.URL
	// Loopback refuses requests for any name but a loopback one or PublicURL's.
	Loopback bool
	// TrustedProxies may say, in X-Forwarded-For, whom they speak for.
	TrustedProxies []netip.Prefix
	Log            *slog.Logger
	// heartbeat is how long a socket may be quiet. Tests shorten it.
	heartbeat time.Duration
}

// Server serves a host's games.
type Server struct {
	host      *host.Host
	evaluator *eval.Evaluator
	options   Options
	log       *slog.Logger
	mux       *http.ServeMux
	handler   http.Handler // mux, with its answers compressed
	origins   *http.CrossOriginProtection
	requests  *tally
	creations *allowance

	// stopping ends the requests that would otherwise wait for play.
	stopping context.Context
	stop     context.CancelFunc
	sockets  sync.WaitGroup
}

// New returns a server. The evaluator is the host's, and also answers the coach.
func New(h *host.Host, e *eval.Evaluator, o Options) *Server {
	o.Limits = o.orDefaults()
	o.heartbeat = cmp.Or(o.heartbeat, 15*time.Second)
	s := &Server{
		host: h, evaluator: e, options: o, log: cmp.Or(o.Log, slog.Default()),
		mux: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		requests: newTally(o.AddressConnections), creations: newAllowance(o.GamesPerMinute),
	}
	s.stopping, s.stop = context.WithCancel(context.Background())
	if o.PublicURL != nil {
		// It fails only for a URL without a scheme or a host, which then matches nothing.
		_ = s.origins.AddTrustedOrigin(o.PublicURL.Scheme + "://" + o.PublicURL.Host)
	}
	for pattern, handle := range s.routes() {
		s.mux.Handle(pattern, s.explained(handle))
	}
	s.mux.Handle(unknownAPI, reply.Handler(s.unknownRoute))
	s.mux.Handle(assets.Route, siteFiles)
	site.Mount(s.mux, siteFiles)
	coach.Mount(s.mux, e)
	s.handler = compressed(s.mux)
	return s
}

const unknownAPI = "/api/"

func (s *Server) routes() map[string]reply.Handler {
	return map[string]reply.Handler{
		"GET /healthz":                  s.health,
		"GET /api/openapi.json":         describe,
		"GET /api/setup":                s.setup,
		"GET /api/rules":                s.explainRules,
		"GET /api/games":                s.listGames,
		"POST /api/games":               s.createGame,
		"GET /api/games/{id}":           s.getGame,
		"DELETE /api/games/{id}":        s.deleteGame,
		"POST /api/games/{id}/join":     s.joinGame,
		"POST /api/games/{id}/actions":  s.act,
		"GET /api/games/{id}/events":    s.events,
		"GET /api/games/{id}/socket":    s.socket,
		"GET /api/games/{id}/record":    s.record,
		"POST /api/games/{id}/transfer": s.transfer,
		"POST /api/games/{id}/claim":    s.claim,
		"POST /api/classes":             s.createClass,
		"GET /api/classes/{id}":         s.inClass(s.getClass),
		"POST /api/classes/{id}/join":   s.inClass(s.joinClass),
		"GET /api/classes/{id}/games":   s.inClass(s.classGames),
		"POST /api/classes/{id}/count":  s.inClass(s.countClass),
	}
}

// unknownRoute tells a path that the API lacks from a method that a path lacks.
func (s *Server) unknownRoute(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		if _, pattern := s.mux.Handler(withMethod(r, method)); pattern != unknownAPI {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		return reply.Problem{Status: http.StatusNotFound, Code: "no_route"}
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return reply.Problem{Status: http.StatusMethodNotAllowed, Code: "wrong_method"}
}

func withMethod(r *http.Request, method string) *http.Request {
	other := *r
	other.Method = method
	return &other
}

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	if err := s.host.Check(r.Context()); err != nil {
		return err
	}
	reply.JSON(w, r, http.StatusOK, map[string]string{"status": "ok"})
	return nil
}

//go:embed openapi.json
var openAPI []byte

func describe(w http.ResponseWriter, r *http.Request) error {
	reply.Bytes(w, r, http.StatusOK, "application/json", openAPI)
	return nil
}

// shutdownWait is how long requests in progress have to finish.
const shutdownWait = 10 * time.Second

// Serve answers requests until ctx is done, and then lets those in progress finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	// Browsers open connections that they may never use, and Shutdown would wait for them.
	var unused sync.Map
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    maxHeaders,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateNew {
				unused.Store(conn, nil)
			} else {
				unused.Delete(conn)
			}
		},
	}
	server.RegisterOnShutdown(func() {
		for conn := range unused.Range {
			_ = conn.(net.Conn).Close() // it has sent no request
		}
	})
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.limitConnections(listener)) }()

	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.stop()
	wait, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownWait)
	defer cancel()
	if server.Shutdown(wait) != nil {
		s.log.Warn("cutting off the requests that did not finish")
		return errors.Join(err, server.Close())
	}
	s.sockets.Wait()
	return err
}
