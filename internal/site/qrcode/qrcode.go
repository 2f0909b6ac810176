// Package qrcode draws the QR code of a link.
package qrcode

import (
	"fmt"
	"strings"

	"rsc.io/qr"

	"github.com/puluc-game/puluc/internal/api/reply"
)

// LongestLink is in bytes.
const LongestLink = 500

// Route is outside the API, since only the site's own pages need it.
var Route = reply.Route{
	Pattern: "POST /qr", Who: reply.Anybody, Handle: serveQR,
	Limits: reply.Limits{Reads: reply.MaxJSON, Writes: 128 * reply.KiB, Stores: reply.Nothing, Cost: reply.Quick},
}

// serveQR answers {"text": LINK} with a QR code's size and an SVG path of its
// dark squares. The link comes in the body because a private one must stay out
// of access logs.
func serveQR(w reply.Writer, r *reply.Request) error {
	var request struct {
		Text string `json:"text"`
	}
	if err := reply.Read(r, &request); err != nil {
		return err
	}
	if len(request.Text) > LongestLink {
		return reply.TooLarge(LongestLink)
	}
	code, err := qr.Encode(request.Text, qr.M)
	if err != nil {
		return err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	reply.JSON(w, reply.StatusOK, map[string]any{"size": code.Size, "path": path.String()})
	return nil
}
