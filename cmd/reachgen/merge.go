package main

import (
	"cmp"
	"context"

	"github.com/spf13/pflag"

	"reachgen/emit"
	"reachgen/scanner"
	"reachgen/scanner/classpath"
	"reachgen/scanner/existing"
	"reachgen/schema"
)

// mergedName stands in for the coordinates of merged metadata, or ends its artifact.
const mergedName = "merged"

func mergeCommand() command {
	return command{
		name: "merge", operands: "DIR...", summary: "merge and convert existing metadata, such as a tracing agent's",
		details: `A DIR is a folder with metadata files at any depth, a class path root or a jar. The union goes to
META-INF/native-image/<groupId>/<artifactId>-merged/ under --output, and replaces an earlier merge there.
With --input, the program is scanned too, and the entries that the scan did not find are listed.`,
		examples: []example{
			{"Two traces into one", "reachgen merge -o src/main/resources trace-1 trace-2"},
			{"Convert to reachability-metadata.json", "reachgen merge --format unified -o converted old-config"},
			{"Drop what the tests left in a trace", "reachgen merge --input app.jar --drop-absent -o metadata trace"},
		},
		runner: &merge{},
	}
}

type merge struct {
	scanFlags
	format     string
	inputs     []string
	dropAbsent bool
	artifact   *pflag.Flag
}

func (m *merge) flags(fs *pflag.FlagSet) {
	m.scanFlags.flags(fs)
	m.quietFlag(fs)
	formatFlag(fs, &m.format)
	fs.StringArrayVar(&m.inputs, "input", nil, "scan this `INPUT`, and list the entries that the scan did not find")
	fs.BoolVar(&m.dropAbsent, "drop-absent", false, "leave out the entries for classes that are not on the class path")
	fs.Lookup("output").Usage = "class path root `DIR` for the metadata (default: .)"
	m.artifact = fs.Lookup("artifact-id")
}

func (m *merge) run(ctx context.Context, c *console, dirs []string) error {
	if len(dirs) == 0 {
		return usageError{"merge", "name at least one folder or jar with metadata"}
	}
	format, err := schema.ParseFormat(m.format)
	if err != nil {
		return err
	}
	var merged *existing.Merged
	var comparison *scanner.Comparison
	changes, err := emit.Update(ctx, cmp.Or(m.output, "."), func() (o emit.Output, err error) {
		if merged, err = existing.ReadDirs(ctx, dirs); err != nil {
			return o, err
		}
		if len(m.inputs) > 0 || m.dropAbsent {
			if comparison, err = m.compare(ctx, c, merged.Entries); err != nil {
				return o, err
			}
		}
		if m.dropAbsent {
			merged.Entries = comparison.Present
		}
		name := m.coordinates(comparison)
		return emit.Output{
			GroupID: name.GroupID, ArtifactID: name.ArtifactID, Format: format, Entries: merged.Entries, ClassData: merged.ClassData,
			Args: merged.Args, JavaArgs: merged.JavaArgs, ImageName: merged.ImageName,
		}, nil
	})
	if err != nil {
		return err
	}
	if !m.quiet {
		c.stdout.printer(m.verbose).Merged(merged, comparison, m.dropAbsent, changes)
	}
	return nil
}

// coordinates names the folder of the merged files. comparison is nil if no program was scanned.
func (m *merge) coordinates(comparison *scanner.Comparison) classpath.Coordinates {
	name := classpath.Coordinates{GroupID: m.options.GroupID, ArtifactID: m.options.ArtifactID}
	if comparison != nil {
		name = comparison.Coordinates
	}
	// generate takes what reachgen wrote in its folder for its own earlier output, and would replace it.
	if name.ArtifactID != "" && !m.artifact.Changed {
		name.ArtifactID += "-" + mergedName
	}
	return classpath.Coordinates{GroupID: cmp.Or(name.GroupID, mergedName), ArtifactID: cmp.Or(name.ArtifactID, mergedName)}
}

func (m *merge) compare(ctx context.Context, c *console, entries []schema.Entry) (*scanner.Comparison, error) {
	config, err := m.scanConfig(m.inputs)
	if err != nil {
		return nil, err
	}
	defer m.showProgress(c, &config)()
	return scanner.Compare(ctx, config, entries)
}
