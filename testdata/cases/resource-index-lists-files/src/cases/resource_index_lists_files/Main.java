// A bundled index file lists, one to a line, further resources in its own folder.
package cases.resource_index_lists_files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

public final class Main {
    private static final String FOLDER = "cases/resource_index_lists_files/rules/";

    static List<String> lines(String file) {
        InputStream in = ClassLoader.getSystemResourceAsStream(FOLDER + file);
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
            return reader.lines().filter(line -> !line.startsWith("#")).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void main(String[] args) {
        List<String> rules = lines("index.txt").stream().flatMap(file -> lines(file).stream()).toList();
        check(rules.equals(List.of("no tabs", "short names")), "rules " + rules);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
