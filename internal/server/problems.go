package server

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/palette"
	"github.com/puluc-game/puluc/internal/text"
)

// statuses holds the refusals that are not a 422.
var statuses = map[host.Refusal]int{
	host.ErrNoToken:       http.StatusUnauthorized,
	host.ErrNoSeat:        http.StatusForbidden,
	host.ErrNotYourTurn:   http.StatusForbidden,
	host.ErrNotTeacher:    http.StatusForbidden,
	host.ErrNoGame:        http.StatusNotFound,
	host.ErrNoClass:       http.StatusNotFound,
	host.ErrStale:         http.StatusConflict,
	host.ErrSeatsTaken:    http.StatusConflict,
	host.ErrAlreadySeated: http.StatusConflict,
	host.ErrClassFull:     http.StatusConflict,
}

// refusalArgs fills the sentence of any refusal.
var refusalArgs = text.Args{
	"MaxName": host.MaxName,
	"Bots":    strings.Join(bot.Names(), ", "),
	"Actions": listOf(host.ActionKinds, func(k host.ActionKind) string { return string(k) }),
	"Colours": listOf(palette.All(), func(c palette.Colour) string { return c.ID }),
}

func listOf[T any](items []T, name func(T) string) string {
	return strings.Join(each(items, name), ", ")
}

// each converts every item. The result is never nil, and so never null in JSON.
func each[T, U any](items []T, convert func(T) U) []U {
	list := make([]U, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

// explained turns the host's errors into problems.
func (s *Server) explained(handle reply.Handler) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := handle(w, r)
		if refusal, ok := errors.AsType[host.Refusal](err); ok {
			return reply.Problem{Status: cmp.Or(statuses[refusal], http.StatusUnprocessableEntity), Code: string(refusal), Args: refusalArgs}
		}
		if failure, ok := errors.AsType[*host.StorageError](err); ok {
			if r.Context().Err() == nil {
				s.log.Error("the database failed", "route", r.Pattern, "error", failure.Err)
			}
			w.Header().Set("Retry-After", "1")
			return reply.Problem{Status: http.StatusServiceUnavailable, Code: "unavailable"}
		}
		return err
	}
}
