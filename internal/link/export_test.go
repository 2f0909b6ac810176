package link

import "fmt"

var Seal = seal

func Fields(l Link) string {
	return fmt.Sprintf("purpose=%d side=%s played=%d seed=%d", l.Purpose, l.Side, l.Played, l.Seed)
}
