package native

import (
	"debug/elf"
	"debug/macho"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var fixtureExports = []string{"JNI_OnLoad", "Java_app_Main_run"}

func fixtures() map[string][]byte {
	return map[string][]byte{
		"linux/amd64":        elfFixture(elf.EM_X86_64, nil),
		"linux/ppc64le":      elfFixture(elf.EM_PPC64, nil),
		"linux/":             elfFixture(elf.EM_SPARCV9, nil),
		"darwin/arm64":       machoFixture(macho.CpuArm64),
		"darwin/amd64+arm64": fatFixture(),
		"windows/386":        peFixture(),
	}
}

func TestRead(t *testing.T) {
	wantStrings := []string{"(I)V", "app/Callback", "count", "getName", "größe"}
	for platform, data := range fixtures() {
		lib, err := Read(data)
		if err != nil {
			t.Errorf("%s: %v", platform, err)
			continue
		}
		if lib.OS+"/"+lib.Arch != platform || !slices.Equal(lib.Strings, wantStrings) || !slices.Equal(lib.Exports, fixtureExports) {
			t.Errorf("%s: got %s/%s, strings %q, exports %q", platform, lib.OS, lib.Arch, lib.Strings, lib.Exports)
		}
	}
}

func TestReadWithoutSectionHeaders(t *testing.T) {
	lib, err := Read(elfFixture(elf.EM_AARCH64, func([]elf.Section64) []elf.Section64 { return nil }))
	if err != nil {
		t.Fatal(err)
	}
	if !lib.Has("app/Callback") || !slices.Contains(lib.Exports, "Java_app_Main_run") {
		t.Errorf("strings %q, exports %q", lib.Strings, lib.Exports)
	}
}

func TestReadRefuses(t *testing.T) {
	oversized := elfFixture(elf.EM_X86_64, func(s []elf.Section64) []elf.Section64 {
		s[4].Size = 1 << 40
		return s
	})
	overlapping := elfFixture(elf.EM_X86_64, func(s []elf.Section64) []elf.Section64 {
		s[4].Off, s[4].Size = 0, 0x800
		return append(s, s[4], s[4])
	})
	for _, tt := range []struct {
		name string
		data []byte
		want error
	}{
		{"empty", nil, ErrUnknownFormat},
		{"linker script", []byte("INPUT(libfoo.so.1)"), ErrUnknownFormat},
		{"oversized section", oversized, errOutsideFile},
		{"overlapping sections", overlapping, errOverlap},
	} {
		if _, err := Read(tt.data); !errors.Is(err, tt.want) {
			t.Errorf("%s: got %v, want %v", tt.name, err, tt.want)
		}
	}
	for platform, data := range fixtures() {
		if _, err := Read(data[:0x210]); err == nil || !strings.HasPrefix(err.Error(), "damaged ") {
			t.Errorf("truncated %s: got %v", platform, err)
		}
	}
}

func TestIsLibrary(t *testing.T) {
	for want, names := range map[bool]string{
		true:  "libz.so a/libz.so.1 libz.so.1.2.13 libz-1.2.so z.dll Z.DLL libz.dylib libz.1.dylib libz.jnilib",
		false: "so libz.so. libz.so.sha1 libz.so.1.txt z.dll.1 libz.so/README libz.a z-1.2 A.class",
	} {
		for name := range strings.FieldsSeq(names) {
			if IsLibrary(name) != want {
				t.Errorf("IsLibrary(%q) = %v", name, !want)
			}
		}
	}
}

func TestHasAgreesWithLinearSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		b := make([]byte, 1+random.IntN(5))
		for i := range b {
			b[i] = "abc"[random.IntN(3)]
		}
		return string(b)
	}
	for size := range 30 {
		lib := new(Library)
		for range size {
			lib.Strings = append(lib.Strings, word())
		}
		for range 100 {
			s := word()
			want := slices.ContainsFunc(lib.Strings, func(whole string) bool { return strings.HasSuffix(whole, s) })
			if lib.Has(s) != want {
				t.Fatalf("Has(%q) = %v among %q", s, !want, lib.Strings)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range fixtures() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		lib, err := Read(data)
		if err != nil {
			return
		}
		for _, s := range lib.Strings {
			if !lib.Has(s) {
				t.Errorf("Has(%q) is false for one of Strings", s)
			}
		}
	})
}
