package sites

import (
	"strings"
	"testing"
)

func TestIsExtraCharset(t *testing.T) {
	for want, names := range map[bool]string{
		true:  "Shift_JIS SJIS EUC-KR GB18030 Big5 KOI8-R ISO-8859-2 ISO8859_15 windows-1251 Cp437 IBM850 ISO-2022-JP x-MacRoman",
		false: "UTF-8 utf8 UTF-16LE US-ASCII ISO-8859-1 latin1 windows iso text cp",
	} {
		for name := range strings.FieldsSeq(names) {
			if IsExtraCharset(name) != want {
				t.Errorf("IsExtraCharset(%q) = %t", name, !want)
			}
		}
	}
}

func TestProtocolOption(t *testing.T) {
	for url, want := range map[string]string{
		"http://example.com": "http", "https": "https", "HTTPS://example.com": "https", "file:/http:": "", "httpd://example.com": "",
	} {
		if got := strings.TrimPrefix(ProtocolOption(url), "--enable-url-protocols="); got != want {
			t.Errorf("%s needs the protocol %q, want %q", url, got, want)
		}
	}
}
