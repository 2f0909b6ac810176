package api

import (
	"bytes"
	"strconv"
	"time"

	"github.com/puluc-game/puluc/internal/api/reply"
	"github.com/puluc-game/puluc/internal/class"
	"github.com/puluc-game/puluc/internal/view/spreadsheet"
)

// chosenMeetings returns the one in "?meeting=", or else all, and a name for their file.
func (a *classAPI) chosenMeetings(r *reply.Request, k class.Class) (_ []*class.View, name string, _ error) {
	number, err := meetingNumber(r)
	if name = "class-" + k.Code(); err != nil {
		return nil, "", err
	} else if number == class.Latest {
		views, err := a.classes.Meetings(r.Context(), k)
		return views, name, err
	}
	v, err := a.classes.Meeting(r.Context(), k, number)
	return []*class.View{v}, name + "-" + strconv.Itoa(number), err
}

var resultColumns = []string{"name", "games", "wins", "draws", "losses", "beads", "place", "skill", "choices", "meeting", "date"}

// results has only whole numbers, which a spreadsheet reads alike whatever its decimal mark.
func (a *classAPI) results(w reply.Writer, r *reply.Request, k class.Class) error {
	views, name, err := a.chosenMeetings(r, k)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	language := reply.Language(r)
	file.WriteString(spreadsheet.Mark)
	sheet := spreadsheet.New(&file, each(resultColumns, func(column string) string { return language.T("class.column." + column) })...)
	for _, v := range views {
		for _, s := range v.Standings() {
			var skill any
			if s.Skill() != nil {
				skill = *s.Skill()
			}
			_ = sheet.Row(pupilName(language, s.Pupil), s.Games(), s.Wins, s.Draws, s.Losses, s.Beads, s.Rank, skill, // Flush has any error
				s.Choices.Choices, v.Number, v.Began.UTC().Format(time.DateOnly))
		}
	}
	if err := sheet.Flush(); err != nil {
		return err
	}
	w.Header().Set("Content-Disposition", `attachment; filename="`+name+`.csv"`)
	reply.Bytes(w, reply.StatusOK, "text/csv; charset=utf-8", file.Bytes())
	return nil
}

func (a *classAPI) records(w reply.Writer, r *reply.Request, k class.Class) error {
	views, name, err := a.chosenMeetings(r, k)
	var file bytes.Buffer
	label := func(p *class.Pupil) string { return pupilName(reply.Language(r), p) }
	for _, v := range views {
		if err == nil {
			err = a.classes.WriteRecords(r.Context(), v, label, &file)
		}
	}
	if err != nil {
		return err
	}
	replyRecords(w, name, file.Bytes())
	return nil
}
