package report

import (
	"errors"

	"reachgen/scanner/finding"
)

func renderPage(*finding.Report, Options) ([]byte, error) { return nil, errors.ErrUnsupported }
