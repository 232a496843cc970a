// Logs an import job to two files configured in tinylog.properties.
package apps.tinylog_files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.tinylog.Logger;
import org.tinylog.ThreadContext;
import org.tinylog.provider.ProviderRegistry;

public class Main {
    static class Importer {
        void run(int rows) {
            Logger.debug("Opening the source");
            Logger.info("Imported {} rows", rows);
            Logger.tag("AUDIT").warn("{} rows were skipped", 2);
            Logger.error(new IOException("disk full"), "Could not archive");
        }
    }

    public static void main(String[] args) throws Exception {
        ThreadContext.put("user", "ada");
        new Importer().run(120);
        ProviderRegistry.getLoggingProvider().shutdown();

        List<String> all = Files.readAllLines(Path.of("app.log"));
        expect("INFO run() Imported 120 rows", all.get(0));
        expect("WARN run() 2 rows were skipped", all.get(1));
        expect("ERROR run() Could not archive: java.io.IOException: disk full", all.get(2));
        expect(List.of("ada: 2 rows were skipped"), Files.readAllLines(Path.of("audit-0.log")));
        DecoySummary decoy = new DecoySummary();
        decoy.setLast(all.get(0));
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
