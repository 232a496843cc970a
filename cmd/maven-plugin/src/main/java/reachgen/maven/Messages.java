package reachgen.maven;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.plugin.logging.Log;

/** Passes the binary's text to Maven's log, each finding at its own level. */
final class Messages {
    /** A finding starts as a compiler's message does, with a place, if it has one, and a label. */
    private static final Pattern LABEL = Pattern.compile("(?:^|: )(error|warning|open|unsupported|note|accepted \\w+): ");

    private Messages() {}

    /** It is synchronized so that the modules of a parallel build do not mix their findings. */
    static synchronized void log(String text, Log log) {
        Consumer<CharSequence> level = log::info;
        for (String line : text.lines().toList()) {
            // An indented line continues the one above.
            if (!line.startsWith(" ")) {
                level = level(line, log);
            }
            level.accept(line);
        }
    }

    private static Consumer<CharSequence> level(String line, Log log) {
        Matcher label = LABEL.matcher(line);
        return switch (label.find() ? label.group(1) : "") {
            case "error" -> log::error;
            case "warning", "open", "unsupported" -> log::warn;
            default -> log::info;
        };
    }
}
