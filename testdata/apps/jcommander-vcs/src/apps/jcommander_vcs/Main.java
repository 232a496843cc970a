// Parses a version control tool's command line with JCommander.
package apps.jcommander_vcs;

import com.beust.jcommander.DynamicParameter;
import com.beust.jcommander.IStringConverter;
import com.beust.jcommander.JCommander;
import com.beust.jcommander.Parameter;
import com.beust.jcommander.Parameters;
import com.beust.jcommander.ParametersDelegate;
import com.beust.jcommander.validators.PositiveInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class Main {
    enum Color { AUTO, NEVER }

    public static class Seconds implements IStringConverter<Duration> {
        @Override
        public Duration convert(String value) { return Duration.ofSeconds(Long.parseLong(value)); }
    }

    static class Output {
        @Parameter(names = "--color") private Color color = Color.AUTO;
        @Parameter(names = "--verbose", validateWith = PositiveInteger.class) private Integer verbose = 1;
    }

    static class Global {
        @ParametersDelegate private Output output = new Output();
        @DynamicParameter(names = "-D", description = "Settings") private Map<String, String> settings = new HashMap<>();
    }

    @Parameters(commandDescription = "Record changes")
    static class Commit {
        @Parameter(description = "files") private List<String> files = new ArrayList<>();
        @Parameter(names = "--amend", description = "Replace the last commit") private boolean amend;
        @Parameter(names = "--timeout", converter = Seconds.class) private Duration timeout;
    }

    public static void main(String[] args) {
        Global global = new Global();
        Commit commit = new Commit();
        JCommander parser = JCommander.newBuilder().programName("vcs").addObject(global).addCommand("commit", commit).build();
        parser.parse("--color", "never", "--verbose", "3", "-Duser=ada", "commit", "--amend", "--timeout", "30", "a.txt", "b.txt");
        expect("commit", parser.getParsedCommand());
        expect(Color.NEVER, global.output.color);
        expect(3, global.output.verbose);
        expect(Map.of("user", "ada"), global.settings);
        expect(true, commit.amend);
        expect(Duration.ofSeconds(30), commit.timeout);
        expect(List.of("a.txt", "b.txt"), commit.files);

        StringBuilder usage = new StringBuilder();
        parser.getUsageFormatter().usage(usage);
        expect(true, usage.toString().contains("Replace the last commit"));
        DecoyHistory decoy = new DecoyHistory();
        decoy.setLast(parser.getParsedCommand());
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
