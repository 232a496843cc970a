package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// parseFlags parses a command line, and words its faults.
func parseFlags(fs *pflag.FlagSet, args []string) error {
	args, err := respell(fs, args)
	if err == nil {
		err = fs.Parse(args)
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	name := unknown.GetSpecifiedName()
	if unknown.GetSpecifiedShortnames() != "" {
		return fmt.Errorf("unknown flag -%s", name)
	}
	for _, other := range commands() {
		if other.flagSet().Lookup(name) != nil {
			return fmt.Errorf("--%s is a flag of %s, not of %s", name, other.name, fs.Name())
		}
	}
	return fmt.Errorf("unknown flag --%s%s", name, didYouMean("--", name, flagNames(fs)))
}

// respell accepts java's spellings of --classpath, and refuses other long flags with one dash: pflag would read
// "-output" as -o with the value "utput".
func respell(fs *pflag.FlagSet, args []string) ([]string, error) {
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word, _, hasValue := strings.Cut(args[i], "=")
		if slices.Contains([]string{"-cp", "-classpath", "--class-path"}, word) {
			word, args[i] = "--classpath", "--classpath"+args[i][len(word):]
		}
		// native-image gives this flag two words.
		if args[i] == "--exclude-config" && i+2 < len(args) && len(strings.Fields(args[i+1])) == 1 {
			args = slices.Replace(args, i+1, i+3, args[i+1]+" "+args[i+2])
		}
		var flag *pflag.Flag
		switch {
		case strings.HasPrefix(word, "--"):
			flag = fs.Lookup(word[2:])
		case !strings.HasPrefix(word, "-"):
		case len(word) == 2:
			flag = fs.ShorthandLookup(word[1:])
		case fs.Lookup(word[1:]) != nil:
			return nil, fmt.Errorf("unknown flag %s; did you mean %q?", word, "-"+word)
		}
		if flag != nil && flag.NoOptDefVal == "" && !hasValue {
			i++ // The next word is a value, whatever it looks like.
		}
	}
	return args, nil
}

func allFlags(fs *pflag.FlagSet) []*pflag.Flag {
	var flags []*pflag.Flag
	fs.VisitAll(func(f *pflag.Flag) { flags = append(flags, f) })
	return flags
}

func flagNames(fs *pflag.FlagSet) []string {
	var names []string
	fs.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	return names
}

// choice is a flag that takes one of a few words.
type choice struct {
	value *string
	words []string
}

// choiceVar declares a choice whose default is the first word.
func choiceVar(fs *pflag.FlagSet, value *string, name, usage string, words ...string) {
	*value = words[0]
	fs.Var(choice{value, words}, name, usage)
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("use %s", strings.Join(c.words, " or "))
	}
	*c.value = word
	return nil
}
