package server

import (
	"slices"
	_ "time/tzdata" // for a teacher's zone, where the system has no list

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/server/xlsx"
	"github.com/puluc-game/puluc/internal/site"
)

var (
	brief = reply.Limits{Reads: reply.MaxJSON, Writes: 4 * reply.KiB, Stores: reply.Nothing, Cost: reply.Quick}
	// catchingUp is for a socket that is far behind its game.
	catchingUp = reply.Limits{Reads: reply.Nothing, Writes: 256 * reply.KiB, Stores: reply.Nothing, Cost: reply.Quick}
)

// Routes returns the table of all that the server answers.
func (s *Server) Routes() []reply.Route { return s.routes }

// apiRoutes returns the routes of openapi.json.
func (s *Server) apiRoutes(classes *class.Classes) []reply.Route {
	return slices.Concat(s.api.Routes(), s.api.ClassRoutes(classes, xlsx.Format), []reply.Route{
		s.api.Route("GET /api/games/{id}/socket", reply.Anybody, brief, s.socket),
		s.api.Route("GET /api/network", s.owner, brief, s.onNetwork(nil)),
		s.api.Route("POST /api/network", s.owner, brief, s.onNetwork(openNetwork)),
		s.api.Route("DELETE /api/network", s.owner, brief, s.onNetwork(closeNetwork)),
	})
}

// allRoutes returns everything that the server answers.
func (s *Server) allRoutes(classes *class.Classes, pages site.Options) []reply.Route {
	routes := s.apiRoutes(classes)
	unknown := s.api.Route("/api/", reply.Anybody, brief, func(w reply.Writer, r *reply.Request) error {
		return reply.NoRoute(routes, w, r)
	})
	return slices.Concat(routes, []reply.Route{unknown, siteFiles.Route()}, site.Routes(pages))
}
