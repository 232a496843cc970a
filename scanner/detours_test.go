package scanner_test

import (
	"strings"
	"testing"

	"reachgen/scanner/evidence"
)

// TestDetours checks that a call is never proven with the wrong names. Flow need not follow a detour, but then it must
// know that it has not.
func TestDetours(t *testing.T) {
	const prefix = "detours/Detours$"
	for file := range partOf(t, "detours", prefix) {
		detour := strings.TrimSuffix(strings.TrimPrefix(file, prefix), ".class")
		if strings.Contains(detour, "$") {
			continue
		}
		t.Run(detour, func(t *testing.T) {
			result := partOf(t, "detours", prefix+detour, "detours/Detours.class", "detours/Target", "detours/Other").scan(t)
			if len(sitesWith(result, evidence.Open)) == 0 {
				expectGrants(t, result, "class detours.Target")
			}
		})
	}
}
