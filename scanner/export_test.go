package scanner

import (
	"context"

	"reachgen/scanner/existing"
	"reachgen/schema"
)

// WithHierarchy calls use with the classes of a program, which a coverage check needs for inherited members.
func WithHierarchy(ctx context.Context, config Config, use func(schema.Hierarchy)) error {
	s, err := start(ctx, config, existing.Options{})
	if err != nil {
		return err
	}
	defer s.close()
	use(s.analysis.Env().Hierarchy)
	return nil
}
