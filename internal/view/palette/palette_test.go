package palette

import (
	"math"
	"strconv"
	"testing"
)

func TestPairKeepsChoicesAndNeverClashes(t *testing.T) {
	for _, c := range [][4]string{
		{"", "", "red", "jade"}, {"blue", "pink", "blue", "pink"}, {"jade", "", "jade", "red"},
		{"", "red", "jade", "red"}, {"blue", "blue", "blue", "jade"}, {"jade", "jade", "jade", "red"}, {"mauve", "?", "red", "jade"},
	} {
		if got := Pair(c[0], c[1]); got[0].ID != c[2] || got[1].ID != c[3] {
			t.Errorf("Pair(%q, %q) = %s, %s", c[0], c[1], got[0].ID, got[1].ID)
		}
	}
}

func TestEveryMarkIsDistinctAndLegible(t *testing.T) {
	luminance := func(hex string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(hex[1+2*i:3+2*i], 16, 8)
			sum += weight * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	seen := map[string]bool{}
	for _, c := range All() {
		if seen[c.Mark] || seen[c.Glyph] {
			t.Errorf("%s repeats a mark", c.ID)
		}
		seen[c.Mark], seen[c.Glyph] = true, true
		if ratio := luminance(c.Fill) / luminance(c.Ink); max(ratio, 1/ratio) < 4.5 {
			t.Errorf("%s has a contrast of %.2f", c.ID, max(ratio, 1/ratio))
		}
	}
}
