package reachgen.maven;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.repository.LocalRepositoryManager;

/** Finds the copy of GraalVM's shared metadata repository that native-maven-plugin will build the image with. */
final class SharedRepository {
    private static final String GROUP = "org.graalvm.buildtools";
    private static final String ARTIFACT = "graalvm-reachability-metadata";

    private SharedRepository() {}

    /** Returns null if there is none, or it may not reach the image: too much metadata is safer than too little. */
    static File find(MavenProject project, LocalRepositoryManager local) {
        Plugin plugin = project.getPlugin(GROUP + ":native-maven-plugin");
        if (plugin == null || plugin.getVersion() == null) {
            return null;
        }
        Xpp3Dom settings = settings(plugin);
        boolean onByDefault = !plugin.getVersion().startsWith("0.9.");
        String enabled = value(settings, "enabled");
        // "dependencies" leaves libraries out of the repository, or forces other versions on them.
        if (!(enabled == null ? onByDefault : Boolean.parseBoolean(enabled)) || settings.getChild("dependencies") != null) {
            return null;
        }

        String localPath = value(settings, "localPath");
        if (localPath != null) {
            File file = project.getBasedir().toPath().resolve(localPath).toFile();
            return file.exists() ? file : null;
        }
        if (value(settings, "url") == null && value(settings, "version") == null) {
            Path archive = local.getAbsolutePathForLocalArtifact(new DefaultArtifact(GROUP, ARTIFACT, "repository", "zip", plugin.getVersion()));
            if (Files.isRegularFile(archive)) {
                return archive.toFile();
            }
        }
        File[] unpacked = Path.of(project.getBuild().getDirectory(), ARTIFACT).toFile().listFiles(File::isDirectory);
        return unpacked != null && unpacked.length == 1 ? unpacked[0] : null;
    }

    private static Xpp3Dom settings(Plugin plugin) {
        return Stream.<ConfigurationContainer>concat(plugin.getExecutions().stream(), Stream.of(plugin))
                .map(container -> (Xpp3Dom) container.getConfiguration())
                .filter(Objects::nonNull)
                .flatMap(all -> Stream.of(all.getChild("metadataRepository"), all.getChild("metadataRepositoryConfiguration")))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(new Xpp3Dom("metadataRepository"));
    }

    private static String value(Xpp3Dom parent, String name) {
        Xpp3Dom child = parent.getChild(name);
        return child == null ? null : child.getValue();
    }
}
