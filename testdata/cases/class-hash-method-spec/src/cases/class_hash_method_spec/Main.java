// A table of "Class#method" strings is cut at the separator to find static callbacks.
package cases.class_hash_method_spec;

import java.util.ArrayList;
import java.util.List;

public final class Main {
    private static final String[] HOOKS = {"cases.class_hash_method_spec.Main$Caches#clear", "cases.class_hash_method_spec.Main$Journal#flush"};

    static class Caches {
        static String clear() {
            return "cleared";
        }
    }

    static class Journal {
        static String flush() {
            return "flushed";
        }
    }

    static class DecoyJournal {
        static String flush() {
            return "ignored";
        }
    }

    static Object call(String spec) throws ReflectiveOperationException {
        int hash = spec.indexOf('#');
        return Class.forName(spec.substring(0, hash)).getDeclaredMethod(spec.substring(hash + 1)).invoke(null);
    }

    public static void main(String[] args) throws Exception {
        List<Object> results = new ArrayList<>();
        for (int i = HOOKS.length - 1; i >= 0; i--) {
            results.add(call(HOOKS[i]));
        }
        check(results.equals(List.of("flushed", "cleared")), "results " + results);
        check(DecoyJournal.flush().equals("ignored"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
