package classfile

import (
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// Modified UTF-8 (JVMS 4.4.7) differs from UTF-8 in two ways: NUL is C0 80, and
// a character past U+FFFF is its two surrogates, three bytes each.
const (
	nulLead       = 0xC0
	surrogateLead = 0xED
	surrogateSize = 3
)

// IsPlain reports whether raw needs no decoding: Decode(raw) == string(raw).
func IsPlain(raw []byte) bool {
	if isASCII(raw) {
		return true
	}
	for i, b := range raw {
		if b == nulLead || b == surrogateLead {
			if _, size := modifiedRune(raw[i:]); size > 0 {
				return false
			}
		}
	}
	return true
}

func isASCII(raw []byte) bool {
	const highBits = 0x8080808080808080
	var all uint64
	if len(raw) < 8 {
		for _, b := range raw {
			all |= uint64(b)
		}
		return all&highBits == 0
	}
	for all = binary.LittleEndian.Uint64(raw[len(raw)-8:]); len(raw) > 8; raw = raw[8:] {
		all |= binary.LittleEndian.Uint64(raw)
	}
	return all&highBits == 0
}

// Decode turns modified UTF-8 into UTF-8. A lone surrogate keeps its three
// bytes, as in WTF-8, and so does a malformed sequence: names that differ in
// the class file must not collapse into one U+FFFD.
func Decode(raw []byte) string {
	if IsPlain(raw) {
		return string(raw)
	}
	text := make([]byte, 0, len(raw))
	for len(raw) > 0 {
		if r, size := modifiedRune(raw); size > 0 {
			text, raw = utf8.AppendRune(text, r), raw[size:]
		} else {
			text, raw = append(text, raw[0]), raw[1:]
		}
	}
	return string(text)
}

// Encode is the inverse of Decode.
func Encode(text string) []byte {
	raw := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == 0:
			raw = append(raw, nulLead, 0x80)
		case size == utf8.UTFMax:
			high, low := utf16.EncodeRune(r)
			raw = appendSurrogate(appendSurrogate(raw, high), low)
		default:
			raw = append(raw, text[:size]...)
		}
		text = text[size:]
	}
	return raw
}

// modifiedRune decodes the NUL or the surrogate pair that raw starts with. The
// size is 0 if it starts with neither.
func modifiedRune(raw []byte) (r rune, size int) {
	if len(raw) >= 2 && raw[0] == nulLead && raw[1] == 0x80 {
		return 0, 2
	}
	if len(raw) >= 2*surrogateSize {
		if r := utf16.DecodeRune(surrogate(raw), surrogate(raw[surrogateSize:])); r != utf8.RuneError {
			return r, 2 * surrogateSize
		}
	}
	return 0, 0
}

// surrogate decodes three bytes in U+D000..U+DFFF, or returns 0.
func surrogate(raw []byte) rune {
	if raw[0] != surrogateLead || raw[1]&0xC0 != 0x80 || raw[2]&0xC0 != 0x80 {
		return 0
	}
	return 0xD000 | rune(raw[1]&0x3F)<<6 | rune(raw[2]&0x3F)
}

func appendSurrogate(raw []byte, r rune) []byte {
	return append(raw, surrogateLead, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}
