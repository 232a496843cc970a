// A message source is given several base names and asks each bundle in turn, in a locale chosen at run time.
package cases.bundle_basenames_in_order;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;

public final class Main {
    static final class MessageSource {
        private final Set<String> baseNames = new LinkedHashSet<>();

        void addBaseNames(String... names) {
            baseNames.addAll(Arrays.asList(names));
        }

        String text(String key, Locale locale) {
            for (String baseName : baseNames) {
                ResourceBundle bundle = ResourceBundle.getBundle(baseName, locale, getClass().getClassLoader());
                if (bundle.containsKey(key)) {
                    return bundle.getString(key);
                }
            }
            return key;
        }
    }

    public static void main(String[] args) {
        MessageSource source = new MessageSource();
        source.addBaseNames("cases.bundle_basenames_in_order.labels", "cases/bundle_basenames_in_order/errors");
        Set<String> seen = new TreeSet<>();
        for (String tag : Input.words("es nl")) {
            seen.add(source.text("denied", Locale.forLanguageTag(tag)));
        }
        check(seen.equals(Set.of("denegado", "geweigerd")), "seen " + seen);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
