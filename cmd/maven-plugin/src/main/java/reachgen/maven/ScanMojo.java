package reachgen.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What all goals share: the parameters of a scan, and the project's defaults for them. A goal runs the command of its name. */
public abstract class ScanMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** Do nothing. */
    @Parameter(property = "reachgen.skip", defaultValue = "false")
    private boolean skip;

    /** A reachgen binary to run in place of the plugin's own. */
    @Parameter(property = "reachgen.executable")
    private File executable;

    /** The project's own code: class folders or archives. Default: the project's class folder. */
    @Parameter(property = "reachgen.inputs")
    private List<File> inputs = new ArrayList<>();

    /** Further dependencies, after the project's run-time class path. */
    @Parameter(property = "reachgen.classpath")
    private List<String> classpath;

    /** Also scan the dependencies of scope "provided". Default: only for a war, whose container supplies them. */
    @Parameter(property = "reachgen.provided")
    private Boolean provided;

    /** The class path root for the metadata. Default: the project's class folder. */
    @Parameter(property = "reachgen.output", defaultValue = "${project.build.outputDirectory}")
    private File output;

    /** The group in the metadata's path. */
    @Parameter(property = "reachgen.groupId", defaultValue = "${project.groupId}")
    private String groupId;

    /** The artifact in the metadata's path. Default: the project's, with "-reachgen" added in a Spring Boot project. */
    @Parameter(property = "reachgen.artifactId")
    private String artifactId;

    /** Register the classes and members that carry one of these annotations. */
    @Parameter(property = "reachgen.annotations")
    private List<String> annotations;

    /** Scan only the packages and classes that match one of these globs. */
    @Parameter(property = "reachgen.includes")
    private List<String> includes;

    /** Do not scan the packages and classes that match one of these globs. */
    @Parameter(property = "reachgen.excludes")
    private List<String> excludes;

    /** Also register the resources that match one of these globs. */
    @Parameter(property = "reachgen.resources")
    private List<String> resources;

    /** Rule packs to apply. */
    @Parameter(property = "reachgen.rules")
    private List<File> rules;

    /** Leave out the built-in library packs that match one of these globs. */
    @Parameter(property = "reachgen.skipPacks")
    private List<String> skipPacks;

    /** "app" for all that the program needs, or "own" for a library that ships its own metadata. */
    @Parameter(property = "reachgen.scope")
    private String scope;

    /** GraalVM's shared metadata repository, as a folder or zip file, to count as existing metadata. */
    @Parameter(property = "reachgen.repository")
    private File repository;

    /** If no repository is given, take the one that native-maven-plugin has fetched for this project. */
    @Parameter(property = "reachgen.findRepository", defaultValue = "true")
    private boolean findRepository;

    /** Metadata to ignore, each item a regex for the jar and one for its files, with a space between them. */
    @Parameter(property = "reachgen.excludeConfigs")
    private List<String> excludeConfigs;

    /** The number of threads that read classes. Default: one for each core. */
    @Parameter(property = "reachgen.workers")
    private Integer workers;

    /** Print long lists in full, and each open site in dependencies. */
    @Parameter(property = "reachgen.verbose")
    private Boolean verbose;

    /** Adds the goal's own flags to those of the scan, and runs the command. */
    abstract void run(Command command) throws IOException, InterruptedException, MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped, because reachgen.skip is set.");
            return;
        }
        try {
            if (inputs.isEmpty() && !hasClasses()) {
                getLog().info("Skipped, because the project has no classes.");
                return;
            }
            run(scanCommand());
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException("Cannot run reachgen: " + e, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted while reachgen was running.", e);
        }
    }

    final Path workFolder() throws IOException {
        return Files.createDirectories(Path.of(project.getBuild().getDirectory(), "reachgen"));
    }

    private boolean hasClasses() throws IOException, MojoExecutionException {
        if ("pom".equals(project.getPackaging())) {
            return false;
        }
        if (holds(project.getBuild().getOutputDirectory(), ".class")) {
            return true;
        }
        // A check that was merely called too early must not pass.
        if (execution.getSource() == MojoExecution.Source.CLI) {
            for (String root : project.getCompileSourceRoots()) {
                if (holds(root, ".java") || holds(root, ".kt")) {
                    throw new MojoExecutionException("The project is not compiled. Run \"mvn compile reachgen:" + execution.getGoal() + "\".");
                }
            }
        }
        return false;
    }

    private static boolean holds(String folder, String suffix) throws IOException {
        if (!Files.isDirectory(Path.of(folder))) {
            return false;
        }
        try (Stream<Path> files = Files.walk(Path.of(folder), FileVisitOption.FOLLOW_LINKS)) {
            return files.anyMatch(file -> file.toString().endsWith(suffix) && Files.isRegularFile(file));
        }
    }

    private Command scanCommand() throws IOException, DependencyResolutionRequiredException, MojoExecutionException {
        List<File> own = inputs.isEmpty() ? defaultInputs() : inputs;
        Command command = new Command(binary(), execution.getGoal(), own, project.getBasedir(), getLog());
        command.flag("--classpath", "@" + writeClassPath());
        command.flag("--classpath", classpath);
        command.flag("--output", output);
        command.flag("--group-id", groupId);
        command.flag("--artifact-id", Objects.requireNonNullElseGet(artifactId, this::defaultArtifactId));
        command.flag("--annotation", annotations);
        command.flag("--include", includes);
        command.flag("--exclude", excludes);
        command.flag("--resource", resources);
        command.flag("--rules", rules);
        command.flag("--skip-pack", skipPacks);
        command.flag("--scope", scope);
        command.flag("--repository", repository == null && findRepository ? fetchedRepository() : repository);
        command.flag("--exclude-config", excludeConfigs);
        command.flag("--workers", workers);
        command.flag("--verbose", verbose);
        return command;
    }

    private List<File> defaultInputs() throws IOException {
        List<File> own = new ArrayList<>(List.of(SpringBoot.withoutAotOutput(project, workFolder()).toFile()));
        // The project's other modules are its own code too. A jar says so itself, but a folder has no pom.properties.
        for (Artifact module : project.getArtifacts()) {
            boolean atRunTime = Artifact.SCOPE_COMPILE.equals(module.getScope()) || Artifact.SCOPE_RUNTIME.equals(module.getScope());
            if (atRunTime && module.getGroupId().equals(project.getGroupId()) && module.getFile().isDirectory()) {
                own.add(module.getFile());
            }
        }
        return own;
    }

    /** Spring's AOT step would replace files in the folder that has the project's own name. */
    private String defaultArtifactId() {
        return project.getArtifactId() + (SpringBoot.builds(project) ? "-reachgen" : "");
    }

    private File fetchedRepository() {
        File found = SharedRepository.find(project, session.getRepositorySession().getLocalRepositoryManager());
        if (found != null) {
            getLog().info("Counting the shared metadata in " + found);
        }
        return found;
    }

    /** A file has no limit on its length, as a command line has. */
    private Path writeClassPath() throws IOException, DependencyResolutionRequiredException {
        Set<String> entries = new LinkedHashSet<>(project.getRuntimeClasspathElements());
        if (Objects.requireNonNullElse(provided, "war".equals(project.getPackaging()))) {
            entries.addAll(project.getCompileClasspathElements());
        }
        entries.remove(project.getBuild().getOutputDirectory());
        return Files.write(workFolder().resolve("classpath.txt"), entries);
    }

    private Path binary() throws IOException, MojoExecutionException {
        if (executable != null) {
            return executable.toPath();
        }
        Path localRepository = session.getRepositorySession().getLocalRepository().getBasePath().toAbsolutePath();
        return Binary.unpack(plugin.getPluginArtifact().getFile().toPath(), localRepository.resolve(".cache", "reachgen"));
    }
}
