package cli

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheSchoolsNetworkComesFirst(t *testing.T) {
	var cards []networkCard
	for _, card := range []string{"lo 127.0.0.1", "docker0 172.17.0.1", "eth0 169.254.3.4", "wlan0 fe80::1", "wlan0 10.1.2.3", "vEthernet 192.168.99.1"} {
		name, address, _ := strings.Cut(card, " ")
		cards = append(cards, networkCard{name, netip.MustParseAddr(address)})
	}
	if got, want := fmt.Sprint(rankAddresses(cards)), "[10.1.2.3 169.254.3.4 172.17.0.1 192.168.99.1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheInvitationDrawsItsAddress(t *testing.T) {
	urls, err := lanURLs(&net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 8080})
	var out strings.Builder
	if err != nil || printInvitation(&out, urls[0], append(urls, &url.URL{Scheme: "http", Host: "10.0.0.2:8080"}), "http://localhost:8080") != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"open http://192.168.1.20:8080 ", "try http://10.0.0.2:8080 ", "http://localhost:8080/class"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is missing from:\n%s", want, &out)
		}
	}

	const margin = 4
	code, _ := qr.Encode("http://192.168.1.20:8080", qr.M)
	lines := regexp.MustCompile("\x1b\\[30;107m(.*)\x1b\\[0m").FindAllStringSubmatch(out.String(), -1)
	for y := range code.Size + 2*margin {
		for x := range code.Size + 2*margin {
			glyph := []rune(lines[y/2][1])[x]
			if black := glyph == '█' || glyph == []rune("▀▄")[y%2]; black != code.Black(x-margin, y-margin) {
				t.Fatalf("the module at %d, %d is wrong", x, y)
			}
		}
	}
}

func TestTheNetworksCanBeNamed(t *testing.T) {
	for listed, want := range map[string]string{"": "[]", "127.0.0.2, 127.0.0.3": "[127.0.0.2 127.0.0.3]", "wlan0": "error", "0.0.0.0": "error"} {
		t.Setenv("PULUC_ADDRESSES", listed)
		addresses, err := networkAddresses()
		if got := fmt.Sprint(addresses); (err != nil) != (want == "error") || err == nil && got != want {
			t.Errorf("%q gives %s, %v; want %s", listed, got, err, want)
		}
	}
}
