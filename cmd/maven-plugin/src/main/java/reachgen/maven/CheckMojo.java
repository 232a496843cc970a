package reachgen.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Fails the build if native-image metadata is missing or broken. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
public final class CheckMojo extends ScanMojo {
    /** A report to write to target/reachgen/report.FORMAT, besides the log: "json", "sarif", "html", "github" or "text". */
    @Parameter(property = "reachgen.report")
    private String report;

    /** Also fail on "open" sites, or on any other "warning". */
    @Parameter(property = "reachgen.failOn")
    private List<String> failOn;

    /** The file that lists accepted findings. Default: reachgen-baseline.json, if it exists. */
    @Parameter(property = "reachgen.baseline")
    private File baseline;

    /** Record the present findings in the baseline. */
    @Parameter(property = "reachgen.updateBaseline")
    private Boolean updateBaseline;

    /** Further folders with the files that findings point at, after the project's sources and resources. */
    @Parameter(property = "reachgen.sourceRoots")
    private List<File> sourceRoots;

    /** Options that the build gives native-image. */
    @Parameter(property = "reachgen.args")
    private List<String> args;

    /** Feature classes that the build enables. */
    @Parameter(property = "reachgen.features")
    private List<String> features;

    /** Print nothing on success. */
    @Parameter(property = "reachgen.quiet")
    private Boolean quiet;

    @Override
    void run(Command command) throws IOException, InterruptedException, MojoExecutionException, MojoFailureException {
        command.flag("--fail-on", failOn);
        command.flag("--baseline", baseline);
        command.flag("--update-baseline", updateBaseline);
        Stream.concat(project.getCompileSourceRoots().stream(), project.getResources().stream().map(Resource::getDirectory))
                .filter(root -> new File(root).isDirectory())
                .forEach(root -> command.flag("--source-root", root));
        command.flag("--source-root", sourceRoots);
        command.flag("--args", args);
        command.flag("--features", features);
        command.flag("--quiet", quiet);
        if (report != null) {
            Path file = workFolder().resolve("report." + report);
            command.flag("--report", report);
            command.runInto(file);
            getLog().info("Wrote " + file);
            if (report.equals("github")) {
                // The runner ignores an annotation that follows the log's prefix.
                Files.copy(file, System.out);
            }
        }
        command.flag("--report", "text"); // The last value counts.
        command.run();
    }
}
