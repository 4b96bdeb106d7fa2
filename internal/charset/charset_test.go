package charset

import "testing"

func TestDecode(t *testing.T) {
	for name, file := range map[string]string{
		"UTF-8":        "가\n1\n",
		"BOM and CRLF": "\ufeff가\r\n1\r\n",
		"CP949 and CR": "\xb0\xa1\r1\r",
		"UTF-16":       "\xff\xfe\x00\xac\r\x00\n\x001\x00\r\x00\n\x00",
	} {
		if text := Decode([]byte(file)); text != "가\n1\n" {
			t.Errorf("%s: got %q", name, text)
		}
	}
}
