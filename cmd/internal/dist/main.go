// Command dist packs the binaries of "make binaries" into release archives, and lists their checksums.
//
// It stands in for tar, zip and sha256sum, whose flags differ between systems and whose archives record the time and
// the user. The same binaries give the same bytes.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"time"
)

type file struct {
	name string // With slashes, from the archive's one folder.
	mode fs.FileMode
	data []byte
}

func main() {
	version := flag.String("version", "", "the version in the archives' names")
	binaries := flag.String("binaries", "", "the `folder` with a subfolder for each platform")
	output := flag.String("o", "", "the `folder` for the archives")
	flag.Parse()
	log.SetFlags(0)
	if *version == "" || *binaries == "" || *output == "" {
		log.Fatal("dist: -version, -binaries and -o are all needed")
	}
	if err := pack(*version, *binaries, *output); err != nil {
		log.Fatal("dist: ", err)
	}
}

func pack(version, binaries, output string) error {
	common, err := commonFiles()
	if err != nil {
		return err
	}
	platforms, err := os.ReadDir(binaries)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(output, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, platform := range platforms {
		program, extension, encode := "reachgen", ".tar.gz", tarball
		if strings.HasPrefix(platform.Name(), "windows-") {
			program, extension, encode = "reachgen.exe", ".zip", zipFile
		}
		binary, err := os.ReadFile(filepath.Join(binaries, platform.Name(), program))
		if err != nil {
			return err
		}
		folder := "reachgen-" + version + "-" + platform.Name()
		archive, err := encode(folder, append([]file{{program, 0o755, binary}}, common...))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(output, folder+extension), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), folder+extension)
	}
	return os.WriteFile(filepath.Join(output, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// commonFiles returns what every archive holds besides the binary. The working folder is the top of the checkout.
func commonFiles() ([]file, error) {
	var files []file
	for _, pattern := range []string{"LICENSE", "*.md", "docs/*.md"} {
		names, _ := filepath.Glob(pattern) // The patterns are valid.
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{filepath.ToSlash(name), 0o644, data})
		}
	}
	// Each has the name that its shell looks for.
	for _, script := range []struct{ shell, name string }{{"bash", "reachgen.bash"}, {"zsh", "_reachgen"}, {"fish", "reachgen.fish"}} {
		cmd := exec.Command("go", "run", "./cmd/reachgen", "completion", script.shell)
		cmd.Stderr = os.Stderr
		data, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", cmd, err)
		}
		files = append(files, file{path.Join("completions", script.name), 0o644, data})
	}
	return files, nil
}

// modified is the time of every file. Zip has none before 1980.
func modified() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func tarball(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: modified()}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}

func zipFile(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: modified()}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
