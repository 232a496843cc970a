// Class names are cut out of attributes in a bundled XML file, then instantiated and cast.
package cases.xml_bean_definitions;

import java.nio.charset.StandardCharsets;
import java.util.Scanner;

public final class Main {
    interface Stage {
        String apply(String text);
    }

    public static class Strip implements Stage {
        @Override
        public String apply(String text) {
            return text.strip();
        }
    }

    public static class Quote implements Stage {
        @Override
        public String apply(String text) {
            return "'" + text + "'";
        }
    }

    public static class DecoyFormatter {}

    public static void main(String[] args) throws Exception {
        String text = " hi ";
        try (Scanner xml = new Scanner(Main.class.getResourceAsStream("pipeline.xml"), StandardCharsets.UTF_8)) {
            while (xml.findWithinHorizon("class=\"([^\"]+)\"", 0) != null) {
                Stage stage = (Stage) Class.forName(xml.match().group(1)).getConstructor().newInstance();
                text = stage.apply(text);
            }
        }
        check(text.equals("'hi'"), "text " + text);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
