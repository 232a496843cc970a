package reachgen.maven;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;

/** A command line of the binary, and the ways to run it. */
final class Command {
    /** The exit status of a command that did its job and found something wrong with the project. */
    private static final int FINDINGS = 1;

    private final List<String> words = new ArrayList<>();
    private final List<String> operands = new ArrayList<>();
    private final File directory;
    private final Log log;
    private File input;

    Command(Path binary, String name, List<File> inputs, File directory, Log log) {
        words.addAll(List.of(binary.toString(), name));
        inputs.forEach(path -> operands.add(path.toString()));
        this.directory = directory;
        this.log = log;
    }

    /** Adds a flag once for each value. An unset parameter adds nothing, which leaves the choice to reachgen.yaml. */
    void flag(String name, Object values) {
        if (values instanceof Collection<?> several) {
            several.forEach(value -> flag(name, value));
        } else if (values != null) {
            words.add(name + "=" + values);
        }
    }

    void firstOperand(String operand) {
        operands.addFirst(operand);
    }

    /** Sets the file to read as standard input, which is otherwise empty. */
    void input(File file) {
        input = file;
    }

    /** Logs what the command prints, and fails the build if it has findings. */
    void run() throws IOException, InterruptedException, MojoExecutionException, MojoFailureException {
        Process process = builder().redirectErrorStream(true).start();
        Messages.log(finish(process, process.getInputStream()), log);
        if (process.exitValue() == FINDINGS) {
            throw new MojoFailureException("The native-image metadata needs attention; see the messages above.");
        }
    }

    /** Writes what the command prints to a file. Findings do not fail the build. */
    void runInto(Path file) throws IOException, InterruptedException, MojoExecutionException {
        Process process = builder().redirectOutput(file.toFile()).start();
        finish(process, process.getErrorStream());
    }

    private ProcessBuilder builder() {
        List<String> line = new ArrayList<>(words);
        line.add("--");
        line.addAll(operands);
        log.debug("Running " + line);
        ProcessBuilder builder = new ProcessBuilder(line).directory(directory);
        return input == null ? builder : builder.redirectInput(input);
    }

    private static String finish(Process process, InputStream messages) throws IOException, InterruptedException, MojoExecutionException {
        try {
            process.getOutputStream().close();
            String text = new String(messages.readAllBytes(), StandardCharsets.UTF_8);
            int status = process.waitFor();
            if (status != 0 && status != FINDINGS) {
                throw new MojoExecutionException(text.isBlank() ? "reachgen ended with status " + status : text.strip());
            }
            return text;
        } finally {
            process.destroy();
        }
    }
}
