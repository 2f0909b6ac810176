package database

import (
	"strings"
	"testing"
)

func TestErrorsHideThePassword(t *testing.T) {
	for _, address := range []string{"postgres://u:hunter2@127.0.0.1:notaport/db", "mysql://u:hunter2@127.0.0.1/db"} {
		if _, err := Open(t.Context(), address); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("opening %s gave %v", address, err)
		}
	}
}
