// Parses and runs a deployment tool's commands with Airline.
package apps.airline_deploy;

import com.github.rvesse.airline.annotations.Arguments;
import com.github.rvesse.airline.annotations.Cli;
import com.github.rvesse.airline.annotations.Command;
import com.github.rvesse.airline.annotations.Option;
import com.github.rvesse.airline.annotations.restrictions.Required;
import com.github.rvesse.airline.annotations.restrictions.ranges.IntegerRange;
import com.github.rvesse.airline.help.Help;
import com.github.rvesse.airline.parser.errors.ParseException;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

public class Main {
    public enum Stage { test, live }

    public abstract static class Action implements Supplier<String> {
        @Option(name = {"-s", "--stage"}, description = "Where to act") protected Stage stage = Stage.test;
    }

    @Command(name = "scale", description = "Change the number of replicas")
    public static class Scale extends Action {
        @Option(name = "--replicas") @IntegerRange(min = 1, max = 9) private int replicas = 1;
        @Arguments(description = "Services") @Required private List<String> services;

        @Override public String get() { return services + " x" + replicas + " on " + stage; }
    }

    @Command(name = "status", description = "Show what is running")
    public static class Status extends Action {
        @Option(name = "-v") private boolean verbose;

        @Override public String get() { return (verbose ? "details of " : "summary of ") + stage; }
    }

    @Cli(name = "deploy", description = "Manages services", defaultCommand = Status.class, commands = {Scale.class, Status.class})
    public static class Deploy {}

    public static void main(String[] args) throws Exception {
        var cli = new com.github.rvesse.airline.Cli<Action>(Deploy.class);
        expect("[web, api] x3 on live", cli.parse("scale", "--stage", "live", "--replicas", "3", "web", "api").get());
        expect("details of test", cli.parse("status", "-v").get());
        try {
            cli.parse("scale", "--replicas", "12", "web");
            throw new IllegalStateException("twelve replicas were accepted");
        } catch (ParseException e) {
            expect(true, e.getMessage().contains("12"));
        }

        ByteArrayOutputStream help = new ByteArrayOutputStream();
        Help.help(cli.getMetadata(), List.of("scale"), help);
        expect(true, help.toString().contains("Where to act"));
        DecoyRollout decoy = new DecoyRollout();
        decoy.add(help.toString());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
