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

// lockRetry is about how long another run holds the lock.
const lockRetry = 5 * time.Millisecond

// lockFolder waits until no other run is writing below dir. The lock is on the folder itself, so that no file is left
// to end up in a jar, and it ends with the process. Windows and NFS cannot lock a folder; there a file in the
// system's temporary folder stands in for it.
func lockFolder(ctx context.Context, dir string) (unlock func(), err error) {
	if runtime.GOOS != "windows" {
		if unlock, err = acquire(ctx, flock.New(dir, flock.SetFlag(os.O_RDONLY))); err == nil || ctx.Err() != nil {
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
	return acquire(ctx, flock.New(filepath.Join(os.TempDir(), name)))
}

func acquire(ctx context.Context, lock *flock.Flock) (unlock func(), err error) {
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // Exiting unlocks too.
}
