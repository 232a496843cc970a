// A loop counter is appended to a prefix, and classes are loaded until one is missing.
package cases.numbered_migrations;

import java.util.ArrayList;
import java.util.List;

public final class Main {
    static int migrate(List<String> log) throws ReflectiveOperationException {
        for (int version = 1; ; version++) {
            Class<?> step;
            try {
                step = Class.forName("cases.numbered_migrations.Migration" + version);
            } catch (ClassNotFoundException e) {
                return version - 1;
            }
            step.getDeclaredMethod("apply", List.class).invoke(null, log);
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> log = new ArrayList<>();
        check(migrate(log) == 2, "version");
        DecoyMigration.apply(log);
        check(log.equals(List.of("tables", "indexes", "direct")), "log " + log);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

class Migration1 {
    static void apply(List<String> log) {
        log.add("tables");
    }
}

class Migration2 {
    static void apply(List<String> log) {
        log.add("indexes");
    }
}

class DecoyMigration {
    static void apply(List<String> log) {
        log.add("direct");
    }
}
