package api

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/bot"
	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/host"
	"github.com/puluc-game/puluc/internal/match"
	"github.com/puluc-game/puluc/internal/referee"
	"github.com/puluc-game/puluc/internal/text"
	"github.com/puluc-game/puluc/internal/view/palette"
)

// statuses holds the refusals that are not a 422.
var statuses = map[referee.Refusal]int{
	host.ErrNoToken:        http.StatusUnauthorized,
	referee.ErrNoSeat:      http.StatusForbidden,
	referee.ErrNotYourTurn: http.StatusForbidden,
	class.ErrNotTeacher:    http.StatusForbidden,
	class.ErrNotPupil:      http.StatusForbidden,
	class.ErrDoorClosed:    http.StatusForbidden,
	host.ErrNoGame:         http.StatusNotFound,
	class.ErrNoClass:       http.StatusNotFound,
	class.ErrNoMeeting:     http.StatusNotFound,
	class.ErrNoPupil:       http.StatusNotFound,
	host.ErrStale:          http.StatusConflict,
	host.ErrSeatsTaken:     http.StatusConflict,
	host.ErrAlreadySeated:  http.StatusConflict,
	host.ErrLinkUsed:       http.StatusConflict,
	host.ErrDamaged:        http.StatusConflict,
	host.ErrPaused:         http.StatusConflict,
	host.ErrClassGame:      http.StatusConflict,
	class.ErrFull:          http.StatusConflict,
	class.ErrEnded:         http.StatusConflict,
	class.ErrNameTaken:     http.StatusConflict,
	class.ErrNameAway:      http.StatusConflict,
	class.ErrNotNow:        http.StatusConflict,
}

// rulesRefusals gives codes to the refusals that are the rules' own errors.
var rulesRefusals = map[error]referee.Refusal{
	puluc.ErrGameOver:      "game_over",
	puluc.ErrMustThrow:     "must_throw",
	puluc.ErrMustMove:      "must_move",
	puluc.ErrThrowKept:     "throw_kept",
	puluc.ErrNothingThrown: "nothing_to_correct",
	puluc.ErrNothingToUndo: "nothing_to_undo",
}

// refusalArgs fills the sentence of any refusal.
var refusalArgs = text.Args{
	"MaxName":   referee.MaxName,
	"MaxThrows": host.MaxLoadedThrows,
	"Lengths":   listOf(match.Lengths, strconv.Itoa),
	"Bots":      strings.Join(bot.Names(), ", "),
	"Actions":   listOf(host.ActionKinds, func(k referee.ActionKind) string { return string(k) }),
	"Colours":   listOf(palette.All(), func(c palette.Colour) string { return c.ID }),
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
func (a *API) explained(handle reply.Handler) reply.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := handle(w, r)
		for cause, refusal := range rulesRefusals {
			if errors.Is(err, cause) {
				err = refusal
			}
		}
		if refusal, ok := errors.AsType[referee.Refusal](err); ok {
			return reply.Problem{Status: cmp.Or(statuses[refusal], http.StatusUnprocessableEntity), Code: string(refusal), Args: refusalArgs}
		}
		if failure, ok := errors.AsType[*host.StorageError](err); ok {
			if r.Context().Err() == nil {
				a.options.Log.Error("the database failed", "route", r.Pattern, "error", failure.Err)
			}
			w.Header().Set("Retry-After", "1")
			problem := reply.Problem{Status: http.StatusServiceUnavailable, Code: "unavailable"}
			if a.options.StorageSentence != nil {
				problem.Key = a.options.StorageSentence(failure.Err)
			}
			return problem
		}
		return err
	}
}
