package main

import "testing"

func TestJoinData(t *testing.T) {
	const (
		other = "\x01\x02ab"
		// "yz" at 5, and then "w" at 2.
		data   = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02yz" + "\x00\x41\x02\x0b\x01w"
		joined = "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00\x00w\x00\x00yz"
	)
	if got, err := joinData([]byte(wasmHeader + other + data + other)); string(got) != wasmHeader+other+joined+other {
		t.Errorf("got %q, %v", got, err)
	}
	for name, program := range map[string]string{
		"no program":        "#!/bin/sh",
		"cut short":         wasmHeader + data[:9],
		"a passive segment": wasmHeader + "\x0b\x04\x01\x01\x01w",
	} {
		if _, err := joinData([]byte(program)); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}
