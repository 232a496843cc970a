// A resource path comes from a MessageFormat template, and its text is encoded in a code page built from a number.
package cases.font_metrics_with_code_page;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.Objects;

public final class Main {
    private static final String TEMPLATE = "fonts/{0}-{1}.afm";

    static byte[] title(String family, boolean bold, int codePage) throws IOException {
        String path = MessageFormat.format(TEMPLATE, family, bold ? "Bold" : "Regular");
        URL url = Objects.requireNonNull(Main.class.getResource(path), path);
        try (InputStream in = url.openStream()) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII).trim().getBytes("Cp" + codePage);
        }
    }

    public static void main(String[] args) throws Exception {
        check(title("Serif", true, 1250).length == "Serif Bold".length(), "bold");
        check(title("Serif", false, 850)[0] == 'S', "regular");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
