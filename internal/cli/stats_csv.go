package cli

import (
	"io"

	"github.com/puluc-game/puluc/internal/progress"
	"github.com/puluc-game/puluc/internal/view/spreadsheet"
)

func (s *statistics) writeCSV(w io.Writer) error {
	sheet := spreadsheet.New(w,
		"name", "games", "wins", "losses", "draws", "helped_games", "estimated_games",
		"choices", "loss_per_choice", "plays_like", "confidence", "luck", "usual_luck",
		"worst_rules", "worst_position", "worst_throw", "worst_move", "worst_best", "worst_loss",
	)
	for _, p := range s.players {
		worst := make([]any, 6)
		if m := p.worst; m.Loss > 0 {
			worst = []any{m.rules, m.Before, m.Move.Throw(), m.Move, m.Best, m.Loss}
		}
		skill := newSkillLine(p.Play[progress.Exact])
		row := []any{
			p.name, p.Games, p.Wins, p.Losses, p.Draws, p.Play[progress.Helped].Games, p.Play[progress.Estimated].Games,
			skill.Choices, skill.LossPerChoice, skill.PlaysLike, skill.Confidence, p.Luck, p.UsualLuck(),
		}
		if err := sheet.Row(append(row, worst...)...); err != nil {
			return err
		}
	}
	return sheet.Flush()
}
