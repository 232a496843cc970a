package emit

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"reachgen/schema"
)

// scratchPrefix starts the name of all that Apply makes and removes again. Only a killed run leaves any behind, where
// native-image does not read it, and the next run removes it.
const scratchPrefix = ".reachgen-tmp"

// Apply brings the disk in line with the output. It waits for other runs on the same class path root, and then looks at
// the disk afresh, so Folder, Files and Foreign afterwards say what really happened.
//
// All new contents are on disk before anything is replaced, so a full disk or a cancelled context leaves the earlier
// output as it was. Where the system can exchange two folders, the whole set then changes in one step. Elsewhere
// the files are renamed one by one, and after a kill between two renames each is whole and still known to be ours.
// Nothing is synced: as with a compiler's output, the remedy for a power cut is a clean build.
func (c *Changes) Apply(ctx context.Context) error {
	return c.apply(ctx, disk{})
}

// Update is [Plan] and [Changes.Apply] for an output that is made from what the class path root dir already holds, as
// when a merge adds to an earlier one. No other run writes there between the call of produce and the change, so the
// additions of each survive. The Dir of the output is set to dir.
func Update(ctx context.Context, dir string, produce func() (Output, error)) (*Changes, error) {
	// If there is no folder to lock, there is nothing to lose. Apply meets any other cause again, and reports it.
	unlock, err := lockForWriting(ctx, dir)
	locked := err == nil
	if locked {
		defer unlock()
		_ = removeScratch(metaInf(dir)) // A killed run's files must not be read. Apply reports a failure here too.
	}
	o, err := produce()
	if err != nil {
		return nil, err
	}
	o.Dir = dir
	c, err := Plan(o)
	if err != nil {
		return nil, err
	}
	if locked {
		return c, c.failure(c.update(ctx, disk{}))
	}
	return c, c.Apply(ctx)
}

func (c *Changes) apply(ctx context.Context, d disk) error {
	if err := ctx.Err(); err != nil {
		return c.failure(err)
	}
	if err := os.MkdirAll(metaInf(c.dir), folderMode); err != nil {
		return c.failure(err)
	}
	unlock, err := lockForWriting(ctx, c.dir)
	if err != nil {
		return c.failure(err)
	}
	defer unlock()
	return c.failure(c.update(ctx, d))
}

// failure names the folder in an error, and passes nil on.
func (c *Changes) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", c.Folder, err)
}

// update makes the change. The caller has the lock.
func (c *Changes) update(ctx context.Context, d disk) error {
	scratchFolders := []string{metaInf(c.dir), c.base}
	for range maxSubfolders {
		scratchFolders = append(scratchFolders, filepath.Join(scratchFolders[len(scratchFolders)-1], subfolder))
	}
	if err := removeScratch(scratchFolders...); err != nil {
		return err
	}
	if err := c.compare(); err != nil {
		return err
	}
	if c.targetChanges() {
		swapped, err := c.swapFolder(ctx, d, filepath.Join(metaInf(c.dir), scratchPrefix))
		if err == nil && !swapped {
			err = c.replaceFiles(ctx, d)
		}
		if err != nil {
			return err
		}
	}
	for _, f := range slices.Backward(c.stale) {
		if err := f.removeOurs(d); err != nil {
			return err
		}
	}
	return nil
}

func (c *Changes) targetChanges() bool {
	for name := range c.contents {
		if c.outcome(name) != Unchanged {
			return true
		}
	}
	return len(c.target.ours) != len(c.contents)
}

// removeScratch cleans up after killed runs, in a chain of folders of which each lies in the one before.
func removeScratch(dirs ...string) error {
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil //nolint:nilerr // The chain ends here; if it should not, compare says why.
		}
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), scratchPrefix) {
				if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// swapFolder builds the whole output in staging, which native-image does not search, and puts it in place in one
// step. It returns false, with nothing changed, where that is not possible.
func (c *Changes) swapFolder(ctx context.Context, d disk, staging string) (swapped bool, err error) {
	mode := folderMode
	if c.target.exists {
		info, err := os.Lstat(c.Folder)
		if err != nil {
			return false, err
		}
		if mode = info.Mode(); c.target.shared || !mode.IsDir() || mode.Perm()&0o200 == 0 || isWorkingFolder(info) {
			return false, nil
		}
	}
	defer func() { err = cmp.Or(err, d.removeAll(staging)) }()
	for _, name := range slices.Sorted(maps.Keys(c.contents)) {
		staged := filepath.Join(staging, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(staged), folderMode); err != nil {
			return false, err
		}
		if c.outcome(name) == Written {
			if err := d.write(staged, c.contents[name]); err != nil {
				return false, err
			}
		} else if d.link(c.target.join(name), staged) != nil { // A link keeps the file's time, which build tools watch.
			return false, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if c.target.exists {
		return os.Chmod(staging, mode) == nil && d.exchange(staging, c.Folder) == nil, nil
	}
	if err := os.MkdirAll(filepath.Dir(c.Folder), folderMode); err != nil {
		return false, err
	}
	return d.rename(staging, c.Folder) == nil, nil
}

// isWorkingFolder reports whether exchanging the folder would leave the user's shell in a deleted one.
func isWorkingFolder(folder fs.FileInfo) bool {
	working, err := os.Stat(".")
	return err == nil && os.SameFile(folder, working)
}

// replaceFiles changes the target folder file by file. Interim properties that vouch for both the old and the new
// version of each go first, and the final ones last.
func (c *Changes) replaceFiles(ctx context.Context, d disk) (err error) {
	if err := os.MkdirAll(c.Folder, folderMode); err != nil {
		return err
	}
	type step struct {
		name     string
		contents []byte
	}
	steps := []step{{schema.PropertiesFile, schema.Seal(c.body, c.target.ours, c.contents)}}
	for _, name := range slices.Sorted(maps.Keys(c.contents)) {
		if name != schema.PropertiesFile && c.outcome(name) == Written {
			steps = append(steps, step{name, c.contents[name]})
		}
	}
	steps = append(steps, step{schema.PropertiesFile, c.contents[schema.PropertiesFile]})

	scratch := func(i int) string { return filepath.Join(c.Folder, fmt.Sprint(scratchPrefix, i)) }
	defer func() {
		for i := range steps {
			err = cmp.Or(err, d.removeAll(scratch(i)))
		}
	}()
	for i, s := range steps {
		if err := d.write(scratch(i), s.contents); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, s := range steps {
		if i == len(steps)-1 {
			if err := c.target.remove(d, func(name string) bool { return c.outcome(name) == Removed }); err != nil {
				return err
			}
		}
		path := c.target.join(s.name)
		if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
			return err
		}
		if err := d.rename(scratch(i), path); err != nil {
			return err
		}
	}
	return nil
}

// remove deletes the chosen files of ours, a list of predefined classes before their bytes.
func (f *folder) remove(d disk, chosen func(name string) bool) error {
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(f.ours))) {
		if chosen(name) {
			if err := d.removeAll(f.join(name)); err != nil {
				return err
			}
			if strings.HasPrefix(name, schema.ClassDataFolder) {
				removeIfEmpty(f.join(schema.ClassDataFolder))
			}
		}
	}
	return nil
}

// removeOurs deletes earlier output, and last of all the properties, without which the rest would not be known as ours.
func (f *folder) removeOurs(d disk) error {
	if len(f.ours) == 0 {
		return nil
	}
	if err := f.remove(d, func(name string) bool { return name != schema.PropertiesFile }); err != nil {
		return err
	}
	if err := f.remove(d, func(name string) bool { return name == schema.PropertiesFile }); err != nil {
		return err
	}
	removeIfEmpty(f.path)
	return nil
}

func removeIfEmpty(dir string) {
	if info, err := os.Lstat(dir); err == nil && info.IsDir() {
		_ = os.Remove(dir) // It fails unless the folder is empty.
	}
}
