// Public methods are streamed, collected into a map by name, and called from it.
package cases.stream_filters_methods_by_name;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

public final class Main {
    public static class MathFunctions {
        public static int square(int value) {
            return value * value;
        }

        public static int negate(int value) {
            return -value;
        }
    }

    public static class DecoyFunctions {
        public static int square(int value) {
            return 0;
        }
    }

    static Map<String, Method> functions(Class<?>... libraries) {
        return Arrays.stream(libraries)
                .flatMap(library -> Arrays.stream(library.getMethods()))
                .filter(method -> Modifier.isStatic(method.getModifiers()))
                .collect(Collectors.toMap(Method::getName, Function.identity()));
    }

    public static void main(String[] args) throws Exception {
        Map<String, Method> table = functions(MathFunctions.class);
        int total = DecoyFunctions.square(5);
        for (String name : Input.words("square negate")) {
            total += (Integer) table.get(name).invoke(null, 5);
        }
        check(total == 20, "total " + total);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
