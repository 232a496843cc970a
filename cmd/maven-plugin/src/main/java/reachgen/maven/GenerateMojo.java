package reachgen.maven;

import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the native-image metadata that the project needs into its class folder, and so into its jar. */
@Mojo(name = "generate", defaultPhase = LifecyclePhase.PROCESS_CLASSES, threadSafe = true,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
public final class GenerateMojo extends ScanMojo {
    /** "legacy" for the *-config.json files, or "unified" for reachability-metadata.json. */
    @Parameter(property = "reachgen.format")
    private String format;

    /** Write nothing, and fail with a diff if the files are out of date. */
    @Parameter(property = "reachgen.verify")
    private Boolean verify;

    /** Print nothing on success. */
    @Parameter(property = "reachgen.quiet")
    private Boolean quiet;

    /** Options for Args in native-image.properties. */
    @Parameter(property = "reachgen.args")
    private List<String> args;

    /** Options of the builder's JVM, for JavaArgs. */
    @Parameter(property = "reachgen.javaArgs")
    private List<String> javaArgs;

    /** The name of the executable, for ImageName. */
    @Parameter(property = "reachgen.imageName")
    private String imageName;

    /** Feature classes to enable. */
    @Parameter(property = "reachgen.features")
    private List<String> features;

    /** Classes or packages to initialize when the image is built. */
    @Parameter(property = "reachgen.initializeAtBuildTime")
    private List<String> initializeAtBuildTime;

    /** Classes or packages to initialize when the image runs. */
    @Parameter(property = "reachgen.initializeAtRunTime")
    private List<String> initializeAtRunTime;

    @Override
    void run(Command command) throws IOException, InterruptedException, MojoExecutionException, MojoFailureException {
        command.flag("--next-steps", false);
        command.flag("--format", format);
        command.flag("--verify", verify);
        command.flag("--quiet", quiet);
        command.flag("--args", args);
        command.flag("--java-args", javaArgs);
        command.flag("--image-name", imageName);
        command.flag("--features", features);
        command.flag("--initialize-at-build-time", initializeAtBuildTime);
        command.flag("--initialize-at-run-time", initializeAtRunTime);
        command.run();
    }
}
