package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/pflag"

	"reachgen/emit"
	"reachgen/emit/report"
	"reachgen/scanner"
	"reachgen/scanner/finding"
)

// baselineName is the file, in the working folder, that check reads without being asked.
const baselineName = "reachgen-baseline.json"

func checkCommand() command {
	return command{
		name: "check", operands: "[INPUT...]", summary: "fail if metadata is missing or broken",
		details: `Give the same INPUT and flags as to generate. All metadata that native-image would find counts, and so
does what is under --output. The exit status is 1 if a finding is an error that the baseline does not
accept.`,
		examples: []example{
			{"In a Maven project that is compiled", "reachgen check -cp @classpath.txt"},
			{"Accept what is wrong today, and fail on anything new", "reachgen check --update-baseline app.jar"},
			{"For code scanning", "reachgen check --report sarif app.jar > reachgen.sarif"},
		},
		runner: &check{},
	}
}

type check struct {
	scanFlags
	report, baseline    string
	updateBaseline      bool
	failOn, sourceRoots []string
	args, features      []string
}

func (k *check) flags(fs *pflag.FlagSet) {
	k.scanFlags.flags(fs)
	k.quietFlag(fs)
	choiceVar(fs, &k.report, "report", "how findings are printed", report.Formats()...)
	fs.StringSliceVar(&k.failOn, "fail-on", nil, "also fail on these `KINDS`: open for unresolved calls, warning for all other warnings")
	fs.StringVar(&k.baseline, "baseline", "", "accept the findings listed in `FILE` (default: "+baselineName+", if it exists)")
	fs.BoolVar(&k.updateBaseline, "update-baseline", false, "record the present findings in the baseline")
	fs.StringArrayVar(&k.sourceRoots, "source-root", nil, "look in `DIR` for the sources and resources that findings point at")
	fs.StringArrayVar(&k.args, "args", nil, "`OPTIONS` that your build gives native-image on its command line")
	fs.StringSliceVar(&k.features, "features", nil, "Feature `CLASSES` that your build enables on that command line")
}

func (k *check) run(ctx context.Context, c *console, inputs []string) error {
	options, err := k.checkOptions()
	if err != nil {
		return err
	}
	config, err := k.scanConfig(inputs)
	if err != nil {
		return err
	}
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	stop := k.showProgress(c, &config)
	release := emit.Hold(ctx, config.OutputDir)
	outcome, err := scanner.Check(ctx, config, options)
	release()
	stop()
	if err != nil {
		return err
	}
	if k.updateBaseline {
		if err := options.Baseline.Write(); err != nil {
			return err
		}
		if !k.quiet {
			c.stderr.printer(false).Recorded(len(options.Baseline.Findings), options.Baseline.File)
		}
	}
	// A machine that reads a report wants one even if all is well.
	if format := report.Format(k.report); !k.quiet || outcome.Failed() || format != report.Text {
		style := report.Options{Version: currentVersion(), Dir: dir, Color: c.stdout.takesColor(), Verbose: k.verbose}
		if err := report.Write(c.stdout, format, outcome, style); err != nil {
			return err
		}
	}
	if outcome.Failed() {
		return errFindings
	}
	return nil
}

func (k *check) checkOptions() (scanner.CheckOptions, error) {
	o := scanner.CheckOptions{
		Args: append(words(k.args), listOption("--features", k.features)...), SourceRoots: k.sourceRoots, UpdateBaseline: k.updateBaseline,
	}
	for _, kind := range k.failOn {
		switch kind {
		case "open":
			o.FailOnOpen = true
		case "warning":
			o.FailOnWarning = true
		case "error": // It always does.
		default:
			return o, usageError{"check", `--fail-on takes "open" and "warning", not "` + kind + `"`}
		}
	}
	file := cmp.Or(k.baseline, baselineName)
	baseline, err := finding.ReadBaseline(file)
	switch absent := errors.Is(err, fs.ErrNotExist); {
	case absent && k.updateBaseline:
		baseline, err = &finding.Baseline{File: file}, nil
	case absent && k.baseline == "":
		err = nil
	case absent:
		err = errors.New("the baseline " + file + " does not exist; --update-baseline writes it")
	}
	o.Baseline = baseline
	return o, err
}
