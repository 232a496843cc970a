package lint

import (
	"fmt"
	"slices"
	"strings"

	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// The options of GraalVM 17 to 25. The lists need not be complete: an option that is in none of them is reported only
// if it is close to one that is.
const (
	// commandLineOptions are refused in a properties file, or end the process.
	commandLineOptions = `--exclude-config --configurations-path --verbose --dry-run --debug-attach --expert-options
		--expert-options-all --expert-options-detail --bundle-create --bundle-apply --verbose-server
		--link-at-build-time-paths --exact-reachability-metadata-path -H:Preserve --help --help-extra --version`
	// pairOptions may take their value as the next word.
	pairOptions = `-cp -classpath --class-path -p --module-path -m --module -jar -o --add-modules --add-exports --add-opens
		--add-reads --limit-modules --enable-native-access --emit`
	otherOptions = `--features --initialize-at-build-time --initialize-at-run-time --link-at-build-time --no-fallback
		--auto-fallback --force-fallback --enable-url-protocols --enable-http --enable-https --enable-preview
		--enable-monitoring --enable-sbom --enable-all-security-services --exact-reachability-metadata --future-defaults
		--install-exit-handlers --allow-incomplete-classpath --report-unsupported-elements-at-runtime --strict-image-heap
		--trace-class-initialization --trace-object-instantiation --native-compiler-options --native-compiler-path
		--native-image-info --parallelism --static --static-nolibc --shared --libc --gc --pgo --pgo-instrument
		--pgo-sampling --color --silent --target --no-server --diagnostics-mode`
)

func among(options, name string) bool { return slices.Contains(strings.Fields(options), name) }

func (l *linter) properties(p *existing.Properties) {
	if p.Location == existing.CommandLine {
		return
	}
	report := func(id finding.ID, severity finding.Severity, line int, subject, message, fix string) {
		if severity == finding.Error && id == finding.InvalidArgs || l.isMine(&p.Source) {
			l.add(finding.Finding{
				ID: id, Severity: severity, Subject: fileSubject(&p.Source) + ": " + subject, Message: message,
				Location: InFile(&p.Source, line), Fix: l.remedy(&p.Source, fix),
			})
		}
	}
	keys := []string{"Args", "JavaArgs", "ImageName", "ForceOnModulePath", "ProvidedHostedOptions"}
	lastLine := map[string]int{}
	for _, key := range p.Keys {
		lastLine[key.Key] = key.Line
	}
	for _, key := range p.Keys {
		switch meant := schema.Closest(key.Key, keys); {
		case strings.HasPrefix(key.Key, "-"):
			report(finding.UnknownKey, finding.Error, key.Line, key.Key,
				fmt.Sprintf("%q starts a line of its own, so it is a key and no part of Args", key.Key), "end the line before it with a backslash")
		case meant == "":
			report(finding.UnknownKey, finding.Warning, key.Line, key.Key, fmt.Sprintf("native-image ignores the key %q", key.Key), "remove it")
		case meant != key.Key:
			report(finding.UnknownKey, finding.Error, key.Line, key.Key, fmt.Sprintf("native-image ignores the key %q", key.Key), "write "+meant)
		case lastLine[key.Key] != key.Line:
			report(finding.IneffectiveKey, finding.Warning, key.Line, key.Key,
				fmt.Sprintf("%s is set again further down, and only the last value counts", key.Key), "join the values")
		case key.Key == "Args" && len(p.Args) == 0:
			report(finding.InvalidArgs, finding.Error, key.Line, key.Key, "an empty Args fails the build", "remove the line")
		}
	}

	unlocked := false
	for i := 0; i < len(p.Args); i++ {
		arg := p.Args[i]
		message, fix := l.refusal(p, arg.Text)
		switch {
		case among(pairOptions, arg.Text):
			i++
		case arg.Text == "-H:-UnlockExperimentalVMOptions" && !unlocked:
			message, fix = "-H:-UnlockExperimentalVMOptions has no -H:+UnlockExperimentalVMOptions before it", "remove it"
		case strings.HasSuffix(arg.Text, "UnlockExperimentalVMOptions"):
			unlocked = strings.HasPrefix(arg.Text, "-H:+")
		case arg.Text == "--exclude-config":
			i += 2
		}
		if message != "" {
			report(finding.InvalidArgs, finding.Error, arg.Line, arg.Text, message, fix)
		}
	}
}

// refusal says why native-image would refuse one word of Args, and what to do. Both are empty if it would not.
func (l *linter) refusal(p *existing.Properties, word string) (message, fix string) {
	name, value, _ := strings.Cut(word, "=")
	switch {
	case !strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "@") && !strings.HasPrefix(word, "${"):
		return fmt.Sprintf("%q in Args is not an option", word), "Args is split at white space and has no quoting: remove the space or the quotes"
	case among(commandLineOptions, name), strings.HasPrefix(name, "--server-"), word == "--future-defaults=none":
		return name + " is only allowed on the command line", "move it to the command line of native-image"
	case name == "--initialize-at-build-time" && value == "":
		return name + " must name classes or packages when it is in a properties file", "list them after an equals sign"
	case name == "--link-at-build-time" || name == "--exact-reachability-metadata":
		return l.scopeRefusal(p, name, value)
	case strings.HasPrefix(name, "--"):
		known := strings.Fields(commandLineOptions + " " + pairOptions + " " + otherOptions)
		if meant := schema.Closest(name, known); meant != "" && meant != name {
			return "native-image has no option " + name, "write " + meant
		}
	}
	return "", ""
}

// scopeRefusal is about the options with which a jar may only speak for its own classes.
func (l *linter) scopeRefusal(p *existing.Properties, option, value string) (message, fix string) {
	if value == "" && p.Root.Find("module-info.class") == nil {
		return option + " without a value is only allowed in a module", "list the packages of this jar after an equals sign"
	}
	// A folder of metadata alone is most likely packed together with the classes later.
	if !program.HoldsClasses(p.Root) {
		return "", ""
	}
	for _, name := range schema.SplitList(value) {
		if path := program.Slashed(name); p.Root.Find(path+".class") == nil && len(p.Root.Under(path+"/")) == 0 {
			return fmt.Sprintf("%s names %q, which is not in %s", option, name, p.Root.Name), "name only its own packages and classes"
		}
	}
	return "", ""
}
