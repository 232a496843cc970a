//go:build !linux && !darwin

package emit

import "errors"

func exchangeFolders(_, _ string) error { return errors.ErrUnsupported }
