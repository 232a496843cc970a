// A word known only at run time is upper-cased and prefixed to name a static constant of a known class.
package cases.constant_by_runtime_name;

import java.util.Locale;

public final class Main {
    public static class Codes {
        public static final int LEVEL_WARN = 30;
        public static final int LEVEL_ERROR = 40;
    }

    public static class DecoyCodes {
        public static final int LEVEL_WARN = 3;
    }

    record Constants(Class<?> owner, String prefix) {
        int valueOf(String word) throws ReflectiveOperationException {
            String name = prefix;
            name += '_';
            name += word.strip().toUpperCase(Locale.ENGLISH);
            return owner.getField(name).getInt(null);
        }
    }

    public static void main(String[] args) throws Exception {
        Constants levels = new Constants(Codes.class, "LEVEL");
        int total = DecoyCodes.LEVEL_WARN;
        for (String word : Input.words("warn error")) {
            total += levels.valueOf(word);
        }
        check(total == 73, "total " + total);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
