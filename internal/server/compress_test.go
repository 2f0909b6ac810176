package server

import (
	"compress/gzip"
	"io"
	"regexp"
	"strings"
	"testing"
)

func TestLargeAnswersAreCompressed(t *testing.T) {
	t.Parallel()
	s := start(t)
	for accepted, want := range map[string]string{"br, gzip": "gzip", "gzip;q=0.5": "gzip", "gzip; q=0": "", "": ""} {
		equal(t, accepted, s.fetch("GET", "http://localhost/api/setup", nil, "Accept-Encoding", accepted).Header().Get("Content-Encoding"), want)
	}
}

func TestAGameIsNotCompressed(t *testing.T) {
	t.Parallel()
	answer := start(t).fetch("POST", "http://localhost/api/games", strings.NewReader(`{"south":"human","north":"human"}`), "Accept-Encoding", "gzip")
	equal(t, "status", answer.Code, 201)
	equal(t, "encoding", answer.Header().Get("Content-Encoding"), "")
}

func TestPagesAndTheirSmallFilesAreCompressed(t *testing.T) {
	t.Parallel()
	s := start(t)
	home := s.fetch("GET", "http://localhost/", nil).Body.String()
	for _, path := range []string{"/", regexp.MustCompile(`/static/[^"]*dark\.css`).FindString(home)} {
		plain, packed := s.fetch("GET", "http://localhost"+path, nil), s.fetch("GET", "http://localhost"+path, nil, "Accept-Encoding", "br, gzip")
		reader, err := gzip.NewReader(packed.Body)
		if err != nil {
			t.Fatalf("%q: %v", path, err)
		}
		if unpacked, err := io.ReadAll(reader); err != nil || string(unpacked) != plain.Body.String() {
			t.Errorf("%q: the compressed answer differs from the plain one (%v)", path, err)
		}
	}
}
