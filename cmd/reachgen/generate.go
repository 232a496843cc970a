package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"reachgen/emit"
	"reachgen/schema"
)

func generateCommand() command {
	return command{
		name: "generate", operands: "[INPUT...]", summary: "write the metadata that a program needs",
		details: `An INPUT is your own code: a class folder, jar, Spring Boot jar, war or ear. Without one, it is
target/classes in a Maven project, and elsewhere all of --classpath. The files go to
META-INF/native-image/<groupId>/<artifactId>/ under --output.`,
		examples: []example{
			{"A jar that holds everything", "reachgen generate app.jar"},
			{"A class folder and its dependencies", "reachgen generate -cp 'lib/*' build/classes"},
			{"Also what is annotated, for GraalVM 25", "reachgen generate --annotation com.shop.Reflect --format unified app.jar"},
			{"In CI: is the committed metadata up to date?", "reachgen generate --verify -o src/main/resources"},
		},
		runner: &generate{},
	}
}

type generate struct {
	scanFlags
	format, imageName            string
	args, javaArgs               []string
	features, buildTime, runTime []string
	verify, nextSteps            bool
}

func (g *generate) flags(fs *pflag.FlagSet) {
	g.scanFlags.flags(fs)
	g.quietFlag(fs)
	formatFlag(fs, &g.format)
	fs.BoolVar(&g.verify, "verify", false, "write nothing; print a diff and exit with 1 if the files are out of date")
	fs.BoolVar(&g.nextSteps, "next-steps", true, "end with the commands that build the image")
	fs.StringArrayVar(&g.args, "args", nil, "native-image `OPTIONS` for Args in native-image.properties")
	fs.StringArrayVar(&g.javaArgs, "java-args", nil, "`OPTIONS` of the builder's JVM, for JavaArgs")
	fs.StringVar(&g.imageName, "image-name", "", "the `NAME` of the executable, for ImageName")
	fs.StringSliceVar(&g.features, "features", nil, "enable these Feature `CLASSES` in Args")
	fs.StringSliceVar(&g.buildTime, "initialize-at-build-time", nil, "initialize these `CLASSES` or packages when the image is built")
	fs.StringSliceVar(&g.runTime, "initialize-at-run-time", nil, "initialize these `CLASSES` or packages when the image runs")
}

func formatFlag(fs *pflag.FlagSet, format *string) {
	choiceVar(fs, format, "format", "*-config.json files, or reachability-metadata.json", schema.Legacy.String(), schema.Unified.String())
}

func (g *generate) run(ctx context.Context, c *console, inputs []string) error {
	format, err := schema.ParseFormat(g.format)
	if err != nil {
		return err
	}
	g.options.SkipNeeds = true
	result, output, err := g.scan(ctx, c, inputs)
	if err != nil {
		return err
	}
	changes, err := emit.Plan(emit.Output{
		Dir: output, GroupID: result.Coordinates.GroupID, ArtifactID: result.Coordinates.ArtifactID,
		Format: format, Entries: result.Entries, ClassData: result.ClassData,
		Args: g.builderArgs(), JavaArgs: words(g.javaArgs), ImageName: g.imageName,
	})
	if err != nil {
		return err
	}

	out := c.stdout.printer(g.verbose)
	if g.verify && !changes.UpToDate() {
		out.Diff(changes.Diff())
		c.stderr.printer(false).Error(fmt.Errorf("%s is out of date; run this without --verify to update it", changes.Folder))
		return errFindings
	}
	if !g.verify {
		if err := changes.Apply(ctx); err != nil {
			return err
		}
	}
	if !g.quiet {
		out.Summary(result, changes)
		// A library is not built into an image by itself.
		if g.nextSteps && !g.verify && g.scope != "own" {
			out.NextSteps(result, output)
		}
	}
	return nil
}

// builderArgs is --args, followed by the options that have flags of their own.
func (g *generate) builderArgs() []string {
	return slices.Concat(words(g.args), listOption("--features", g.features),
		listOption("--initialize-at-build-time", g.buildTime), listOption("--initialize-at-run-time", g.runTime))
}

// listOption is native-image's option for some classes, or nothing if there are none.
func listOption(name string, classes []string) []string {
	if classes = words(classes); len(classes) == 0 {
		return nil
	}
	return []string{name + "=" + strings.Join(classes, ",")}
}

// words splits values at white space, as native-image does.
func words(values []string) []string { return strings.Fields(strings.Join(values, " ")) }
