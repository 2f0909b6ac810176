package guide

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/puluc-game/puluc"
	"github.com/puluc-game/puluc/internal/figures/strategy"
	"github.com/puluc-game/puluc/internal/text"
)

// Strategy gives the rules of thumb, and the openings of the preset that is nearest to a rule set.
func Strategy(v Visit) (Page, error) {
	figures := strategy.Load()
	rules, problem := v.chosenRules()
	presets, advice := figures.Presets, figures.Advice
	opened := presets[max(0, slices.IndexFunc(presets, func(p strategy.Preset) bool { return p.Rules == rules.Preset() }))]
	var summary openingSummary
	summaryErr := eachFirstChoice(opened, summary.add)
	choices, choicesErr := firstChoices(opened, v.Language)
	firstMoves, movesErr := v.firstMoves(opened)

	allThumbs := advice.Thumbs[len(advice.Thumbs)-1].WinRate.Value
	return Page{Data: choices, Content: Article(Class("prose guide"),
		H1(v.t("strategy.title")),
		P(Class("lead"), v.t("strategy.lead", text.Args{"Random": v.Percent(advice.Random.Value, 0), "All": v.Percent(allThumbs, 0)})),
		v.thumbs(advice),
		v.section("opening", "strategy.opening",
			Nav(Class("chips"), Aria("label", v.T("rules.choose")), Map(presets, func(p strategy.Preset) Node {
				return A(Href(queryFor(p.Rules)+"#opening"), current(p.Rules == opened.Rules), Text(v.Preset(p.Rules)))
			})),
			v.problem("rules.unreadable", problem),
			If(rules != opened.Rules, P(Class("notice"), v.t("strategy.opening.preset", text.Args{"Rules": v.Preset(opened.Rules)}))),
			P(v.t("strategy.opening.first")),
			firstMoves,
			v.explorer(opened.Rules, summary),
		),
		v.edges(presets),
		v.section("practise", "strategy.practise",
			P(v.t("strategy.practise.text")),
			P(Class("buttons"),
				A(Class("button primary"), Href(v.Link("/puzzles")), v.t("site.nav.puzzles")),
				A(Class("button"), Href(v.Link("/analysis")), v.t("site.nav.analysis")),
			),
			P(Class("soft small"), Text(v.T("strategy.source")+" "), Code(Text("go generate ./internal/figures/strategy"))),
		),
	)}, errors.Join(summaryErr, choicesErr, movesErr)
}

// points writes a difference of chances in percentage points.
func (v Visit) points(difference float64) string { return v.Decimal(100*difference, 1) }

func (v Visit) thumbs(advice strategy.Advice) Node {
	var widestMargin float64
	for _, thumb := range advice.Thumbs {
		widestMargin = max(widestMargin, thumb.Adds.Margin())
	}
	return v.section("thumbs", "strategy.thumbs",
		P(v.t("strategy.thumbs.order")),
		Ol(Class("numbered thumbs"), Map(advice.Thumbs, func(thumb strategy.Thumb) Node {
			rate, adds := thumb.WinRate.Value, thumb.Adds.Value
			return Li(
				H3(v.t("strategy.thumb."+thumb.ID)),
				P(v.t("strategy.thumb."+thumb.ID+".text")),
				Div(Class("gain"),
					SVG(attrs("viewBox", "0 0 .5 .01", "preserveAspectRatio", "none", "aria-hidden", true),
						El("rect", attrs("width", rate, "height", 1)),
						El("rect", attrs("class", "added", "width", adds, "height", 1, "transform", fmt.Sprintf("translate(%g) scale(-1 1)", rate))),
					),
					P(Class("spread"),
						B(v.t("strategy.adds", text.Args{"Points": v.points(adds)})), Text(" "),
						Span(Class("soft"), v.t("strategy.wins", text.Args{"Rate": v.Percent(rate, 1)})),
					),
				),
			)
		})),
		P(Class("soft small"), v.t("strategy.thumbs.method", text.Args{
			"Rules": v.RulesName(advice.Rules), "Games": text.GroupDigits(int64(advice.Games), v.T("strategy.thousands")),
			"Random": v.Percent(advice.Random.Value, 1), "Margin": v.points(widestMargin),
		})),
	)
}

func column(name string) Node { return Th(Scope("col"), Text(name)) }

func (v Visit) firstMoves(preset strategy.Preset) (Node, error) {
	var rows Group
	for _, line := range preset.Openings {
		m, err := preset.Rules.Start(puluc.South).ParseMove(line.Throw, line.Move)
		if err != nil {
			return nil, err
		}
		best := !slices.ContainsFunc(preset.Openings, func(other strategy.Line) bool { return other.Win > line.Win })
		rows = append(rows, Tr(
			Th(Scope("row"), Span(Class("row"), Textf("%d ", line.Throw), faces(facesOf(preset.Rules.Dice(), line.Throw)))),
			Td(Text(v.Choice(m))),
			Td(marked(best, v.Percent(line.Win, 1))),
		))
	}
	head := Tr(column(v.T("strategy.throw")), column(v.T("strategy.move")), column(v.T("strategy.chance")))
	return Table(Class("first-moves"), THead(head), TBody(rows)), nil
}

// explorer shows the first choice of a game for any throws that lead to it.
func (v Visit) explorer(rules puluc.Rules, s openingSummary) Node {
	quiet := text.Args{"Best": s.EnterIsBest, "Cases": s.Quiet}
	advice := v.T("strategy.choice.enter", quiet)
	if s.CanCapture > 0 {
		advice = v.T("strategy.choice.capture", text.Args{"Best": s.CaptureIsBest, "Cases": s.CanCapture}) + " " + v.T("strategy.choice.otherwise", quiet)
	}
	pickers := []string{"strategy.pick.first", "strategy.pick.reply", "strategy.pick.second"}
	if rules.Throws() == 2 {
		pickers = slices.Delete(pickers, 1, 2)
	}
	return Group{
		H3(v.t("strategy.choice")),
		P(Text(v.T("strategy.choice.text") + " " + advice)),
		Form(ID("explorer"), Class("explorer"), AutoComplete("off"), Map(pickers, func(key string) Node {
			return FieldSet(Legend(v.t(key)), Div(Class("segments"), Map(rules.Dice().Throws(), func(throw int) Node {
				return Label(Input(Type("radio"), Name(key), Value(strconv.Itoa(throw))), Span(number(throw)))
			})))
		})),
		Figure(Class("diagram"), Div(Class("cloth"), Div(Class("board"), ID("choice-board"))), FigCaption(Class("row"), Span(ID("choice-text"), Role("status")))),
		If(len(s.Exceptions) > 0, Group{
			P(v.t("strategy.choice.exceptions")),
			P(Class("chips"), ID("exceptions"), Map(s.Exceptions, func(throws []int) Node {
				return Button(Type("button"), Value(joined(throws, "")), Text(joined(throws, ", ")))
			})),
		}),
	}
}

// edges is the table of the first player's chance, by preset and by beads.
func (v Visit) edges(presets []strategy.Preset) Node {
	var rows Group
	for i, edge := range presets[0].Edges {
		rows = append(rows, Tr(Th(Scope("row"), number(edge.Beads)), Map(presets, func(p strategy.Preset) Node {
			return Td(marked(edge.Beads == p.Rules.Beads(), v.Percent(p.Edges[i].FirstWins, 1)))
		})))
	}
	head := Tr(column(v.Option("beads")), Map(presets, func(p strategy.Preset) Node { return column(v.Preset(p.Rules)) }))
	return v.section("edge", "strategy.edge",
		P(ID("edge-text"), v.t("strategy.edge.text")),
		Div(Class("scrolls"), TabIndex("0"), Role("group"), Aria("labelledby", "edge"),
			Table(Class("edges"), Aria("describedby", "edge-text"), THead(head), TBody(rows)),
		),
	)
}
