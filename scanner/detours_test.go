package scanner_test

import (
	"slices"
	"strings"
	"testing"

	"reachgen/scanner"
	"reachgen/scanner/classfile"
	"reachgen/scanner/classfile/classtest"
	"reachgen/scanner/evidence"
)

// unseenInLibraries are the writes through an alias or by reflection that flow looks for only in the user's code.
var unseenInLibraries = []string{
	"ArrayBehindList", "FieldSetByUpdater", "FieldSetReflectively", "ListIteratorSet",
	"ListKeptByAnother", "ListSubclass", "ListView", "MapEntrySet",
}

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
			jar := partOf(t, "detours", prefix+detour, "detours/Detours.class", "detours/Target", "detours/Other").jar(t, "detours.jar")
			t.Run("own", func(t *testing.T) {
				expectNoSilentGap(t, scanned(t, scanner.Config{Inputs: []string{jar}}), "detours.Target")
			})
			t.Run("library", func(t *testing.T) {
				if slices.Contains(unseenInLibraries, detour) {
					t.Skip("flow does not look for this write in a library")
				}
				caller := tree{"app/Main.class": addStatic(classtest.New("app/Main"), "main", "()V", func(m *classtest.Method) {
					m.Type(classfile.OpNew, prefix+detour).Op(classfile.OpDup).
						Ref(classfile.OpInvokespecial, prefix+detour, "<init>", "()V").
						Ref(classfile.OpInvokevirtual, prefix+detour, "run", "()Ljava/lang/Class;")
				}).Bytes()}
				// Inference may answer for a library with its constants, which is a guess and is reported as one.
				result := scanned(t, scanner.Config{Inputs: []string{caller.jar(t, "app.jar")}, ClassPath: []string{jar}})
				if len(sitesWith(result, evidence.Inferred)) == 0 {
					expectNoSilentGap(t, result, "detours.Target")
				}
			})
		})
	}
}
