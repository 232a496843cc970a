// Package scanner works out the GraalVM native-image metadata that a Java program needs, from its class files alone.
// Nothing is loaded or run, and no JVM is needed.
//
// [Scan] follows values to every reachable dynamic call: reflection, proxies, resources, serialization and JNI. Where
// a library loses the trail, it infers the entries from the classes and text that the program gives to that library.
// The result holds each entry with its reason, and each call that stays open with a rule that would close it. Package
// emit writes the entries out.
package scanner

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"reachgen/scanner/classpath"
	"reachgen/scanner/evidence"
	"reachgen/scanner/existing"
	"reachgen/scanner/internal/analysis"
	"reachgen/scanner/internal/apply"
	"reachgen/scanner/internal/program"
	"reachgen/scanner/rules"
	"reachgen/schema"
)

// Scan analyses a program. It fails if an input is missing or damaged, if a rule or glob is wrong, or if ctx ends.
func Scan(ctx context.Context, config Config) (*Result, error) {
	s, err := start(ctx, config, existing.Options{SkipGenerated: true})
	if err != nil {
		return nil, err
	}
	defer s.close()
	if err := s.run(); err != nil {
		return nil, err
	}
	return s.result, nil
}

// scan is one run of the analysis, and the open class path that it reads.
type scan struct {
	config   Config
	path     *classpath.Path
	program  *program.Program
	existing *existing.Metadata
	analysis *analysis.Analysis
	result   *Result
}

// start reads the class path, the user's classes, the rules and the existing metadata.
func start(ctx context.Context, config Config, counted existing.Options) (_ *scan, err error) {
	s := &scan{config: config, result: &Result{}}
	s.path, err = classpath.Open(ctx, classpath.Options{Inputs: config.Inputs, ClassPath: config.ClassPath, Workers: config.Workers})
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if s.result.Coordinates, err = s.path.Identify(config.GroupID, config.ArtifactID); err != nil {
		return nil, err
	}
	s.program, err = program.Load(ctx, s.path, program.Options{
		GroupID: s.result.Coordinates.GroupID, Include: config.Include, Exclude: config.Exclude,
		InputsAreOwn: config.Scope == ScopeOwn, Workers: config.Workers, Progress: config.Progress, Expect: config.Expect,
	})
	if err != nil {
		return nil, err
	}
	s.result.Classes = s.program.Classes
	if err = s.requireClasses(); err != nil {
		return nil, err
	}
	counted.Repository, counted.ExcludeConfig, counted.OutputDir = config.Repository, config.ExcludeConfig, config.OutputDir
	if s.existing, err = existing.Find(s.path, counted); err != nil {
		return nil, err
	}
	packs, uses, err := apply.Packs(s.program, config.Packs, config.SkipPacks)
	if err != nil {
		return nil, err
	}
	if packs, err = rules.Configure(packs, config.Settings); err != nil {
		return nil, err
	}
	for _, use := range uses {
		s.result.Packs = append(s.result.Packs, PackUse(use))
	}
	s.analysis, err = analysis.New(s.program, packs, apply.Options{Annotations: config.Annotations, Resources: config.Resources}, s.existing)
	return s, err
}

func (s *scan) close() {
	if s.program != nil {
		s.program.Close()
	}
	_ = s.path.Close() // Its files were only read.
}

// requireClasses refuses inputs without code, which are nearly always a wrong path: an empty success would hide it.
func (s *scan) requireClasses() error {
	var inputs []string
	artifacts := true
	for _, root := range s.path.Roots {
		if root.Input {
			inputs, artifacts = append(inputs, root.Name), artifacts && isResourceArtifact(root)
		}
	}
	switch {
	case len(s.program.Own) > 0 || s.result.Classes > 0 && len(s.config.Include)+len(s.config.Exclude) == 0:
		return nil
	case s.result.Classes > 0 && len(s.config.Annotations) > 0:
		return nil // The globs may be meant for annotated classes in the dependencies.
	case s.result.Classes > 0:
		return fmt.Errorf("--include and --exclude leave none of the classes in %s", strings.Join(inputs, ", "))
	case artifacts:
		s.program.Notes = append(s.program.Notes, "there are no classes in "+strings.Join(inputs, ", "))
		return nil
	}
	return fmt.Errorf("no classes found in %s", strings.Join(inputs, ", "))
}

// isResourceArtifact reports whether a root without classes is a jar that was built so, as a starter or a jar of native
// libraries is. One with sources or other jars in it is a wrong choice of file.
func isResourceArtifact(root *classpath.Root) bool {
	return !root.IsFolder() && len(root.Under("META-INF/")) > 0 && !root.HidesClasses() &&
		!slices.ContainsFunc(root.Files, func(file classpath.File) bool { return strings.HasSuffix(file.Name, ".java") })
}

// run analyses the program and fills in the result.
func (s *scan) run() error {
	if err := s.analysis.Run(); err != nil {
		return err
	}
	r := s.result
	needs, sites := s.analysis.Conclude(!s.config.SkipNeeds)
	r.Sites = slices.DeleteFunc(sites, func(site evidence.Site) bool { return s.config.Scope == ScopeOwn && !site.Own })
	s.sift(needs)
	r.ClassData = s.analysis.Rules.ClassData()
	for _, root := range s.path.Roots {
		r.Roots = append(r.Roots, Root{Name: root.Name, Path: root.Path, Own: s.program.HasOwn(root), Nested: root.Nested})
		if r.MainClass == "" && root.Input {
			r.MainClass = root.MainClass
		}
	}
	r.Notes = slices.Concat(s.path.Notes, s.program.Notes, s.existing.Notes, s.analysis.Rules.Notes())
	r.known = newKnowledge(s.program, s.analysis.Reach)
	return s.program.Err()
}

// sift keeps the needs that are in scope, and the entries of those that no existing metadata covers.
func (s *scan) sift(needs iter.Seq[evidence.Need]) {
	r, env, most := s.result, s.analysis.Env(), s.analysis.Ledger.Additions()
	env.Declared = true
	if r.Entries = make([]schema.Entry, 0, most); !s.config.SkipNeeds {
		r.Needs = make([]evidence.Need, 0, most)
	}
	for need := range needs {
		if s.config.Scope == ScopeOwn && !need.Own {
			continue
		}
		if !s.config.SkipNeeds {
			r.Needs = append(r.Needs, need)
		}
		if !s.existing.Covers(need.Entry, env) {
			r.Entries = append(r.Entries, need.Entry)
		}
	}
}
