package suppliers;

import java.util.ArrayList;
import java.util.List;

/** Two classes put the same name into one list. Either of them may be dead code in an image. */
public final class Registry {
    static final List<String> NAMES = new ArrayList<>();

    static void loadAll() throws ClassNotFoundException {
        for (String name : NAMES) {
            Class.forName(name);
        }
    }
}

final class First {
    static void register() {
        Registry.NAMES.add("suppliers.Common");
    }
}

final class Second {
    static void register() {
        Registry.NAMES.add("suppliers.Common");
        Registry.NAMES.add("suppliers.OnlySecond");
    }
}

final class Common {}

final class OnlySecond {}
