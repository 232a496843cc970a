package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"reachgen/emit"
	"reachgen/emit/text"
	"reachgen/scanner"
	"reachgen/scanner/rules"
)

// scanFlags are the flags of every command that scans a program.
type scanFlags struct {
	options   scanner.Config // The part that flags set directly.
	file      *config
	output    string
	ruleFiles []string
	excluded  []string
	scope     string
	quiet     bool
	verbose   bool
}

func (s *scanFlags) flags(fs *pflag.FlagSet) {
	o := &s.options
	fs.StringArrayVarP(&o.ClassPath, "classpath", "c", nil, "dependencies, as a `PATH` for java -cp, with dir/* and @file; -cp works too")
	fs.StringVarP(&s.output, "output", "o", "", "class path root `DIR` for the metadata (default: the INPUT if it is a folder, else .)")
	fs.StringVarP(&o.GroupID, "group-id", "g", "", "group `ID` in the metadata's path (default: from the INPUT or pom.xml)")
	fs.StringVarP(&o.ArtifactID, "artifact-id", "a", "", "artifact `ID` in the metadata's path (default: from the INPUT or pom.xml)")
	fs.StringArrayVar(&o.Annotations, "annotation", nil, "register the classes and members that carry the annotation `NAME`")
	fs.StringArrayVar(&o.Include, "include", nil, "scan only the packages and classes that match `GLOB`")
	fs.StringArrayVar(&o.Exclude, "exclude", nil, "do not scan the packages and classes that match `GLOB`")
	fs.StringArrayVar(&o.Resources, "resource", nil, "also register the resources that match `GLOB`")
	fs.StringArrayVar(&s.ruleFiles, "rules", nil, "apply the rule pack in `FILE`")
	fs.StringArrayVar(&o.SkipPacks, "skip-pack", nil, "leave out the built-in library packs that match `GLOB`")
	choiceVar(fs, &s.scope, "scope", "all that the program needs, or only what the INPUT's own code does", "app", "own")
	fs.StringVar(&o.Repository, "repository", "", "count GraalVM's shared metadata repository in `DIR|ZIP` as existing metadata")
	fs.StringArrayVar(&s.excluded, "exclude-config", nil, "ignore the metadata that matches the regexes `'JAR FILE'`, as native-image's option does")
	fs.IntVar(&o.Workers, "workers", 0, "read classes with `N` threads (default: one for each core)")
	fs.BoolVarP(&s.verbose, "verbose", "v", false, "print long lists in full, and each open site in dependencies")
}

// quietFlag declares --quiet, for a command whose output is not its purpose.
func (s *scanFlags) quietFlag(fs *pflag.FlagSet) {
	fs.BoolVarP(&s.quiet, "quiet", "q", false, "print nothing on success (the default under go generate)")
	s.quiet = os.Getenv("GOFILE") != "" && os.Getenv("GOPACKAGE") != ""
}

func (s *scanFlags) configure(c *console, file *config) {
	s.file = file
	name := file.misnamed()
	if name != "" && !s.quiet && !slices.ContainsFunc(s.ruleFiles, func(pack string) bool { return sameFile(pack, name) }) {
		c.stderr.printer(false).Notes([]string{name + " is not read; rename it to " + file.file})
	}
}

// scanConfig joins the operands, the flags, reachgen.yaml and the defaults.
func (s *scanFlags) scanConfig(inputs []string) (scanner.Config, error) {
	o := s.options
	o.Expect = collector.expect
	o.Inputs, o.OutputDir, o.Packs, o.Settings = inputs, s.output, s.file.packs, s.file.settings
	if s.scope == "own" {
		o.Scope = scanner.ScopeOwn
	}
	if o.Workers < 0 {
		return o, fmt.Errorf("--workers is %d; it cannot be negative", o.Workers)
	}
	for _, value := range s.excluded {
		pair := strings.Fields(value)
		if len(pair) != 2 {
			return o, fmt.Errorf("--exclude-config takes a regex for the jar and one for its files, not %q", value)
		}
		o.ExcludeConfig = append(o.ExcludeConfig, [2]string(pair))
	}
	for _, name := range s.ruleFiles {
		same := func(pack *rules.Pack) bool { return sameFile(name, pack.Source) }
		if sameFile(name, s.file.file) || slices.ContainsFunc(o.Packs, same) {
			continue
		}
		pack, err := rules.Load(name)
		if err != nil {
			return o, err
		}
		o.Packs = append(o.Packs, pack)
	}

	if len(o.Inputs) == 0 {
		o.Inputs = s.file.inputs
	}
	if len(o.Inputs) == 0 && exists("pom.xml") {
		o.Inputs = []string{filepath.Join("target", "classes")}
		if !isFolder(o.Inputs[0]) {
			return o, fmt.Errorf("this Maven project has no %s: run \"mvn compile\" first, or name an INPUT", o.Inputs[0])
		}
	}
	if len(o.Inputs)+len(o.ClassPath) == 0 {
		return o, errors.New("nothing to scan: name a jar or class folder, give --classpath, or run in a Maven project")
	}
	if o.OutputDir == "" {
		o.OutputDir = "."
		if len(o.Inputs) > 0 && isFolder(o.Inputs[0]) {
			o.OutputDir = o.Inputs[0]
		}
	}
	return o, nil
}

// showProgress makes a scan with these options draw its progress on a terminal, until stop is called.
func (s *scanFlags) showProgress(c *console, options *scanner.Config) (stop func()) {
	if s.quiet || !c.stderr.takesEscapes() {
		return func() {}
	}
	progress := text.StartProgress(c.stderr)
	options.Progress = progress.Update
	return progress.Stop
}

// scan runs the scanner, and also returns the class path root where the metadata belongs.
func (s *scanFlags) scan(ctx context.Context, c *console, inputs []string) (result *scanner.Result, output string, err error) {
	options, err := s.scanConfig(inputs)
	if err != nil {
		return nil, "", err
	}
	defer s.showProgress(c, &options)()
	defer emit.Hold(ctx, options.OutputDir)()
	result, err = scanner.Scan(ctx, options)
	return result, options.OutputDir, err
}
