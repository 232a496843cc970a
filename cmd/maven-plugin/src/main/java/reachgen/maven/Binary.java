package reachgen.maven;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.plugin.MojoExecutionException;

/** Unpacks this machine's binary from the plugin's jar. */
final class Binary {
    private Binary() {}

    /**
     * Returns the binary below {@code cache}, where it is unpacked once for all modules and builds. Its folder is named
     * after its contents, because a plugin that is installed from a clone changes without a new version.
     */
    static synchronized Path unpack(Path pluginJar, Path cache) throws IOException, MojoExecutionException {
        String platform = platform();
        String name = platform.startsWith("windows-") ? "reachgen.exe" : "reachgen";
        try (ZipFile jar = new ZipFile(pluginJar.toFile())) {
            ZipEntry entry = jar.getEntry("reachgen/bin/" + platform + "/" + name);
            if (entry == null) {
                throw new MojoExecutionException(pluginJar + " has no binary for " + platform
                        + ". Install the plugin with \"make maven-plugin\", or name a binary with -Dreachgen.executable.");
            }
            Path binary = cache.resolve(platform + "-" + Long.toHexString(entry.getCrc()), name);
            if (!isWhole(binary, entry)) {
                write(jar, entry, binary);
            }
            return binary;
        }
    }

    private static void write(ZipFile jar, ZipEntry entry, Path binary) throws IOException {
        // Another build may be doing the same, and must never see a part of the file.
        Path partial = Files.createDirectories(binary.getParent()).resolve(UUID.randomUUID() + ".tmp");
        try (InputStream contents = jar.getInputStream(entry)) {
            Files.copy(contents, partial);
            if (!partial.toFile().setExecutable(true, false)) {
                throw new IOException("cannot make " + partial + " executable");
            }
            Files.move(partial, binary, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Windows does not replace a program that the other build is already running.
            if (!isWhole(binary, entry)) {
                throw e;
            }
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** A CI cache that restores the local repository can lose the file's mode. */
    private static boolean isWhole(Path binary, ZipEntry entry) {
        return Files.isExecutable(binary) && binary.toFile().length() == entry.getSize();
    }

    /** Returns the platform as Go spells it, such as "darwin-arm64". */
    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
        return system.replaceFirst("^windows.*", "windows").replaceFirst("^mac.*", "darwin")
                + "-" + processor.replace("x86_64", "amd64").replace("aarch64", "arm64");
    }
}
