package emit

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// lockRetry is about how long another run takes to write.
const lockRetry = 5 * time.Millisecond

// Hold waits until no run is writing below a class path root, and keeps the next one waiting until release is called.
// A scan of that root thus sees one run's files, and not the properties of one beside the entries of another. Any
// number of callers can hold a root at once, and each must release it before it writes there.
//
// It does nothing for a root that was never written to or cannot be locked, since reading must work regardless.
func Hold(ctx context.Context, dir string) (release func()) {
	if unlock, err := lockFolder(ctx, metaInf(dir), (*flock.Flock).TryRLockContext); err == nil {
		return unlock
	}
	return func() {}
}

// lockForWriting waits until no other run is writing below a class path root, or holds it.
func lockForWriting(ctx context.Context, dir string) (unlock func(), err error) {
	return lockFolder(ctx, metaInf(dir), (*flock.Flock).TryLockContext)
}

func metaInf(dir string) string { return filepath.Join(dir, "META-INF") }

// lockFolder locks the folder itself, so that no file is left to end up in a jar. The lock ends with the process.
// Windows and NFS cannot lock a folder; there a file in the system's temporary folder stands in for it.
func lockFolder(ctx context.Context, dir string, wait func(*flock.Flock, context.Context, time.Duration) (bool, error)) (unlock func(), err error) {
	acquire := func(lock *flock.Flock) (func(), error) {
		if _, err := wait(lock, ctx, lockRetry); err != nil {
			return nil, err
		}
		return func() { _ = lock.Unlock() }, nil // Exiting unlocks too.
	}
	if runtime.GOOS != "windows" {
		if unlock, err = acquire(flock.New(dir, flock.SetFlag(os.O_RDONLY))); err == nil || ctx.Err() != nil {
			return unlock, err
		}
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("reachgen-%.8x.lock", sha256.Sum256([]byte(strings.ToLower(dir))))
	return acquire(flock.New(filepath.Join(os.TempDir(), name)))
}
