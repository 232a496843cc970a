package classpath

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/textfile"
)

// readArgfile returns the class paths in an @file.
func readArgfile(path string) ([]string, error) {
	data, err := textfile.ReadFile(path, maxTextSize)
	if err != nil {
		return nil, err
	}
	lists, err := parseArgfile(data)
	for _, list := range lists {
		if slip := textfile.Lookalike(list); slip != "" && !exists(list) {
			return nil, fmt.Errorf("%.100q has %s", list, slip)
		}
	}
	return lists, err
}

// parseArgfile takes the class path from a file of options for the java
// launcher. A file without options holds class paths alone, as build tools write
// them: one on each line, where spaces need no quotes.
func parseArgfile(data []byte) ([]string, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark; save it as UTF-8")
	}
	arguments := splitArguments(data)
	if len(arguments) > maxArguments {
		return nil, fmt.Errorf("it holds more than %d words, which is the limit", maxArguments)
	}
	if classPath, ok := classPathOption(arguments); ok {
		return []string{classPath}, nil
	}
	if len(arguments) > 0 && strings.HasPrefix(arguments[0], "-") {
		return nil, errors.New("it holds options, but no -cp, -classpath, --class-path or -jar with a value")
	}
	var lines []string
	for len(data) > 0 {
		var line []byte
		line, data, _ = cutLine(data)
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0 || line[0] == '#':
		case line[0] == '"' || line[0] == '\'':
			return arguments, nil
		default:
			lines = append(lines, string(line))
		}
	}
	return lines, nil
}

// classPathOption picks as the launcher does: -jar, else the last class path.
func classPathOption(arguments []string) (classPath string, found bool) {
	for i, argument := range arguments {
		hasValue := i+1 < len(arguments)
		if value, ok := strings.CutPrefix(argument, "--class-path="); ok {
			classPath, found = value, true
		} else if hasValue && argument == "-jar" {
			return arguments[i+1], true
		} else if hasValue && slices.Contains([]string{"-cp", "-classpath", "--class-path"}, argument) {
			classPath, found = arguments[i+1], true
		}
	}
	return classPath, found
}

// splitArguments follows the java launcher. Outside quotes, blanks separate and
// # starts a comment. Inside, a backslash escapes, or continues the line. The
// end of a line closes an open quote. It stops once there are too many.
func splitArguments(data []byte) []string {
	var arguments []string
	var word []byte
	var quote byte
	started := false
	finish := func() {
		if started {
			arguments = append(arguments, string(word))
		}
		word, quote, started = word[:0], 0, false
	}
	for len(data) > 0 && len(arguments) <= maxArguments {
		c := data[0]
		data = data[1:]
		switch {
		case c == '\n' || c == '\r', quote == 0 && (c == ' ' || c == '\t' || c == '\f'):
			finish()
		case quote == 0 && c == '#':
			finish()
			_, data, _ = cutLine(data)
		case quote == 0 && (c == '"' || c == '\''):
			quote, started = c, true
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0 && c == '\\' && len(data) > 0:
			if data[0] == '\n' || data[0] == '\r' {
				data = bytes.TrimLeft(data, " \t\f\r\n")
				continue
			}
			word, data = append(word, unescapeArgument(data[0])), data[1:]
		default:
			word, started = append(word, c), true
		}
	}
	finish()
	return arguments
}

func unescapeArgument(c byte) byte {
	if i := strings.IndexByte("nrtf", c); i >= 0 {
		return "\n\r\t\f"[i]
	}
	return c
}
