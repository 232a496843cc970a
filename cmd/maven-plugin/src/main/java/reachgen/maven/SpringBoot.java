package reachgen.maven;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.maven.project.MavenProject;

/** Keeps reachgen and Spring's AOT step apart. That step runs between generate and check, and writes to the class folder. */
final class SpringBoot {
    private SpringBoot() {}

    static boolean builds(MavenProject project) {
        return project.getPlugin("org.springframework.boot:spring-boot-maven-plugin") != null;
    }

    /**
     * Returns the class folder or, if the AOT step has added to it, a jar in {@code workFolder} without the additions.
     * Every goal then scans the same program, with or without an earlier build, and none relies on metadata that the
     * step is about to replace.
     */
    static Path withoutAotOutput(MavenProject project, Path workFolder) throws IOException {
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        Path aot = Path.of(project.getBuild().getDirectory(), "spring-aot", "main");
        if (!Files.isDirectory(aot)) {
            return classes;
        }
        Path jar = workFolder.resolve(project.getArtifactId() + ".jar");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)));
                Stream<Path> files = Files.walk(classes)) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                Path name = classes.relativize(file);
                if (Files.notExists(aot.resolve("classes").resolve(name)) && Files.notExists(aot.resolve("resources").resolve(name))) {
                    out.putNextEntry(new ZipEntry(name.toString().replace(name.getFileSystem().getSeparator(), "/")));
                    Files.copy(file, out);
                }
            }
        }
        return jar;
    }
}
