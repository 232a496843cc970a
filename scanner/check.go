package scanner

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"reachgen/scanner/classpath"
	"reachgen/scanner/existing"
	"reachgen/scanner/finding"
	"reachgen/scanner/internal/gaps"
	"reachgen/scanner/internal/lint"
	"reachgen/scanner/internal/program"
	"reachgen/schema"
)

// CheckOptions says how the image is built, and what fails the check. The zero value works.
type CheckOptions struct {
	// Args are the options that the build gives native-image on its command line. The Features that they enable and the
	// metadata that they name count.
	Args []string
	// SourceRoots are folders of sources and resources, searched before the usual ones for the files of findings.
	SourceRoots []string
	// FailOnOpen makes errors of the open and unsupported calls, in the user's code and in dependencies without metadata.
	FailOnOpen bool
	// FailOnWarning makes errors of all other warnings.
	FailOnWarning bool
	// Baseline, if not nil, says which findings are accepted.
	Baseline *finding.Baseline
	// UpdateBaseline first records the findings in Baseline. The caller writes it.
	UpdateBaseline bool
}

// Check compares what a program needs with the metadata that it has, and lints that metadata, the Features and the
// substitutions. What reachgen wrote counts, also in an OutputDir that is not on the class path.
//
// Findings are no error. It fails as [Scan] does.
func Check(ctx context.Context, config Config, options CheckOptions) (*finding.Report, error) {
	config.SkipNeeds = false
	// The scan is the very one that generate makes, so that the two cannot disagree on what is needed.
	s, err := start(ctx, config, existing.Options{SkipGenerated: true})
	if err != nil {
		return nil, err
	}
	defer s.close()
	sources, err := newSourceFinder(options.SourceRoots, s.program)
	if err != nil {
		return nil, err
	}
	if err := s.run(); err != nil {
		return nil, err
	}
	path, err := s.imagePath(ctx)
	if err != nil {
		return nil, err
	}
	if path != s.path {
		defer func() { _ = path.Close() }() // Its files were only read.
	}
	metadata, err := existing.Find(path, existing.Options{Repository: config.Repository, ExcludeConfig: config.ExcludeConfig, Args: options.Args})
	if err != nil {
		return nil, err
	}

	mine := s.ownMetadata(path)
	linted := lint.Run(lint.Input{
		Program: s.program, Hierarchy: s.analysis.Env().Hierarchy, Metadata: metadata, Mine: mine, Workers: config.Workers,
		IsTestTool: s.analysis.Ledger.IsTestTool,
	})
	report := gaps.Find(gaps.Input{
		Analysis: s.analysis, Needs: s.result.Needs, Sites: s.result.Sites,
		Metadata: metadata, Mine: mine, Features: linted.Features, FailOnOpen: options.FailOnOpen,
	})
	report.GroupID, report.ArtifactID = s.result.Coordinates.GroupID, s.result.Coordinates.ArtifactID
	report.Classes, report.Notes = s.result.Classes, s.result.Notes
	report.Findings = append(report.Findings, linted.Findings...)
	options.judge(report)
	sources.locate(report.Findings, path)
	return report, s.program.Err()
}

// imagePath is the class path that native-image is given: the scanned one, and the output folder if that has metadata.
func (s *scan) imagePath(ctx context.Context) (*classpath.Path, error) {
	dir := s.config.OutputDir
	isOutput := func(root *classpath.Root) bool { return !root.Nested && sameFile(root.Path, dir) }
	if dir == "" || !isFolder(filepath.Join(dir, schema.Folder)) || slices.ContainsFunc(s.path.Roots, isOutput) {
		return s.path, nil
	}
	return classpath.Open(ctx, classpath.Options{
		Inputs: s.config.Inputs, ClassPath: append(slices.Clone(s.config.ClassPath), dir), Workers: s.config.Workers,
	})
}

// isOwnMetadata reports whether a root's metadata is the user's: it holds their code, or is a folder without any code.
func (s *scan) isOwnMetadata(root *classpath.Root) bool {
	return s.program.HasOwn(root) || !root.Nested && isFolder(root.Path) && !program.HoldsClasses(root)
}

// ownMetadata returns the roots of the image's class path whose metadata is the user's, with their files.
func (s *scan) ownMetadata(path *classpath.Path) map[*classpath.Root][]classpath.File {
	mine := map[*classpath.Root][]classpath.File{}
	for i, root := range path.Roots {
		switch {
		case i >= len(s.path.Roots):
			// The output folder may be the whole project, whose other files are not on any class path.
			mine[root] = root.Under(schema.Folder + "/")
		case s.isOwnMetadata(s.path.Roots[i]):
			mine[root] = root.Files
		}
	}
	return mine
}

// judge decides which findings fail the check, and puts them in order.
func (o CheckOptions) judge(report *finding.Report) {
	if o.Baseline != nil {
		if o.UpdateBaseline {
			o.Baseline.Update(report.Findings)
		}
		report.Findings = append(report.Findings, o.Baseline.Apply(report.Findings)...)
	}
	for i := range report.Findings {
		f := &report.Findings[i]
		if o.FailOnWarning && f.Severity == finding.Warning && f.ID != finding.OpenSite && f.ID != finding.UnsupportedCall {
			f.Severity = finding.Error
		}
		slices.SortFunc(f.Entries, schema.Compare)
		f.Entries = slices.Compact(f.Entries)
	}
	finding.Sort(report.Findings)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
