package needs

import "testing"

func TestPlatformOf(t *testing.T) {
	const (
		linux    = "sun.nio.fs.LinuxFileSystemProvider"
		mac      = "sun.nio.fs.MacOSXFileSystemProvider"
		windows  = "sun.nio.fs.WindowsFileSystemProvider"
		unusable = "unusable"
	)
	for path, want := range map[string]string{
		"org/sqlite/native/Linux/x86_64/libsqlitejdbc.so":             linux,
		"org/sqlite/native/Linux/x86/libsqlitejdbc.so":                unusable,
		"org/sqlite/native/Linux-Musl/x86_64/libsqlitejdbc.so":        unusable,
		"org/sqlite/native/Linux-Android/aarch64/libsqlitejdbc.so":    unusable,
		"org/sqlite/native/FreeBSD/x86_64/libsqlitejdbc.so":           unusable,
		"org/sqlite/native/Mac/aarch64/libsqlitejdbc.dylib":           mac,
		"com/sun/jna/win32-x86-64/jnidispatch.dll":                    windows,
		"com/sun/jna/win32-x86/jnidispatch.dll":                       unusable,
		"com/sun/jna/darwin-aarch64/libjnidispatch.jnilib":            mac,
		"META-INF/native/libnetty_transport_native_epoll_aarch_64.so": linux,
		"net/jpountz/util/win32/amd64/liblz4-java.so":                 windows,
		"linux/arm64/libalarm.so":                                     linux,
		"librocksdbjni-linux-ppc64le.so":                              unusable,
		"native/counter":                                              "",
	} {
		got, usable := PlatformOf(path)
		if !usable {
			got = unusable
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestBuildsOfALibraryShareTheirNameWithoutPlatform(t *testing.T) {
	for name, want := range map[string]string{
		"tls_linux_x86_64.so": "tls", "tls_osx_aarch_64.jnilib": "tls", "tls-win64.dll": "tls", "tls-linux-ppc64le-musl.so.1": "tls",
		"transport_epoll_x86_64.so": "transport_epoll", "transport_kqueue_x86_64.jnilib": "transport_kqueue",
	} {
		if got := WithoutPlatform(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
