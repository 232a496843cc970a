// A static map turns aliases into class names, with a fallback given to getOrDefault.
package cases.alias_map_with_default;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

public final class Main {
    private static final Map<String, String> LAYOUTS = new HashMap<>();

    static {
        alias("json", "JsonLayout");
        alias("csv", "CsvLayout");
    }

    record JsonLayout() {}

    record CsvLayout() {}

    record PlainLayout() {}

    record DecoyLayout() {}

    private static void alias(String key, String simpleName) {
        LAYOUTS.put(key, Main.class.getName() + '$' + simpleName);
    }

    static Object layout(String key) throws ReflectiveOperationException {
        String name = LAYOUTS.getOrDefault(key, "cases.alias_map_with_default.Main$PlainLayout");
        return Class.forName(name).getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        Set<String> seen = new TreeSet<>();
        for (String key : Input.words("json csv other")) {
            seen.add(layout(key).toString());
        }
        check(seen.toString().equals("[CsvLayout[], JsonLayout[], PlainLayout[]]"), "layouts " + seen);
        check(!seen.contains(new DecoyLayout().toString()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
