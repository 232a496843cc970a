package reachgen.maven;

import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Says why a class, member or resource is, or is not, registered. */
@Mojo(name = "explain", threadSafe = true, requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
public final class ExplainMojo extends ScanMojo {
    /** The class, member or resource. It is needed unless errors is given. */
    @Parameter(property = "reachgen.name", defaultValue = "-")
    private String name;

    /** A file with the errors that a native image printed. */
    @Parameter(property = "reachgen.errors")
    private File errors;

    @Override
    void run(Command command) throws IOException, InterruptedException, MojoExecutionException, MojoFailureException {
        command.firstOperand(name);
        command.input(errors);
        command.run();
    }
}
