// Parses a backup tool's command line with args4j.
package apps.args4j_backup;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.kohsuke.args4j.Argument;
import org.kohsuke.args4j.CmdLineException;
import org.kohsuke.args4j.CmdLineParser;
import org.kohsuke.args4j.Option;

public class Main {
    enum Level { FAST, BEST }

    static class Options {
        @Option(name = "-r", usage = "descend into folders") private boolean recursive;
        @Option(name = "-o", usage = "write to this file", metaVar = "OUTPUT", required = true) private File out;
        @Option(name = "--level", usage = "compression level") private Level level = Level.FAST;
        @Option(name = "-P", usage = "extra settings") private Map<String, String> settings = new HashMap<>();
        @Argument private List<String> sources = new ArrayList<>();
        private int keep;

        @Option(name = "--keep", usage = "copies to keep")
        void setKeep(int keep) { this.keep = keep; }
    }

    public static void main(String[] args) throws Exception {
        Options options = new Options();
        CmdLineParser parser = new CmdLineParser(options);
        parser.parseArgument("-r", "-o", "home.tar", "--level", "best", "--keep", "3", "-P", "owner=ada", "docs", "mail");
        expect(true, options.recursive);
        expect(new File("home.tar"), options.out);
        expect(Level.BEST, options.level);
        expect(3, options.keep);
        expect(Map.of("owner", "ada"), options.settings);
        expect(List.of("docs", "mail"), options.sources);

        ByteArrayOutputStream usage = new ByteArrayOutputStream();
        parser.printUsage(usage);
        expect(true, usage.toString().contains("copies to keep"));
        try {
            new CmdLineParser(new Options()).parseArgument("-r");
            throw new IllegalStateException("the missing option was accepted");
        } catch (CmdLineException e) {
            expect("Option \"-o\" is required", e.getMessage());
        }
        expect(false, new DecoyProgress(options.out.getName()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
