// Names are assembled with String.join and formatted so that a shading tool will not rewrite them.
package cases.joined_to_dodge_shading;

import java.lang.reflect.Method;

public final class Main {
    private static final String ROOT = String.join(".", "cases", "joined_to_dodge_shading");

    static Class<?> unshaded(String simpleName) throws ClassNotFoundException {
        return Class.forName("%s.%s".formatted(ROOT, simpleName));
    }

    public static void main(String[] args) throws Exception {
        Method level = unshaded("LogBridge").getDeclaredMethod("level");
        check(level.invoke(null).equals("info"), "level");
        check(DecoyBridge.level().equals("off"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

class LogBridge {
    static String level() {
        return "info";
    }
}

class DecoyBridge {
    static String level() {
        return "off";
    }
}
