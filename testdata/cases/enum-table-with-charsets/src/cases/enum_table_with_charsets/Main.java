// Enum constants give a dictionary's file stem and charset, and the path is built from the package name.
package cases.enum_table_with_charsets;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.Charset;

public final class Main {
    enum Dictionary {
        RUSSIAN("ru", "KOI8-R"),
        CHINESE("zh", "GBK");

        private final String stem;
        private final Charset charset;

        Dictionary(String stem, String charset) {
            this.stem = stem;
            this.charset = Charset.forName(charset);
        }

        String read() throws IOException {
            String folder = Dictionary.class.getPackageName().replace('.', '/');
            URL url = Dictionary.class.getClassLoader().getResource(String.format("%s/words/%s.dic", folder, stem));
            try (InputStream in = url.openStream()) {
                return new String(in.readAllBytes(), charset).trim();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        check(Dictionary.RUSSIAN.read().equals("da"), "Russian");
        check(Dictionary.CHINESE.read().equals("shi"), "Chinese");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
