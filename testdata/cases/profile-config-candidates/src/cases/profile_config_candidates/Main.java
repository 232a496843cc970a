// Configuration is layered from a base file and one for a profile known only at run time, over two extensions.
package cases.profile_config_candidates;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Properties;

public final class Main {
    private static final List<String> EXTENSIONS = List.of(".conf", ".properties");

    static void merge(String stem, Properties into) throws IOException {
        for (String extension : EXTENSIONS) {
            try (InputStream in = Main.class.getModule().getResourceAsStream("cases/profile_config_candidates/" + stem + extension)) {
                if (in != null) {
                    into.load(in);
                }
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Properties config = new Properties();
        merge("app", config);
        for (String profile : Input.words("dev cloud")) {
            merge("app-" + profile, config);
        }
        check(config.equals(Map.of("name", "shop", "debug", "on", "region", "north")), "config " + config);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
