// A "classpath:" prefix is stripped from a location, and the file is decoded with an extended charset named in a record.
package cases.classpath_scheme_with_charset;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

public final class Main {
    private static final String SCHEME = "classpath:";

    record Source(String location, String encoding) {}

    static InputStream open(String location) {
        String path = location.startsWith(SCHEME) ? location.substring(SCHEME.length()) : location;
        if (path.startsWith("/")) {
            path = path.substring(1);
        }
        return Thread.currentThread().getContextClassLoader().getResourceAsStream(path);
    }

    static String firstLine(Source source) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(open(source.location()), source.encoding()))) {
            return in.readLine();
        }
    }

    public static void main(String[] args) throws Exception {
        check(firstLine(new Source("classpath:/cases/classpath_scheme_with_charset/schema.sql", "Shift_JIS")).equals("create table t"), "schema");
        check(firstLine(new Source("cases/classpath_scheme_with_charset/seed.sql", "windows-1251")).equals("insert into t"), "seed");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
