// Package crashtest holds the tests that run real server processes. Most do them
// harm: they kill them under load, take their database away, and fill their disk.
package crashtest
