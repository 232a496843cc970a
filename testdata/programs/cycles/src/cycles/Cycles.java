// Values that feed themselves. Tests scan one nested class at a time; each can ask for cycles.Target.
package cycles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

public class Cycles {
    static class Direct {
        static Object load(String name, int depth) throws Exception {
            return depth == 0 ? Class.forName(name) : load(name, depth - 1);
        }

        Object run() throws Exception { return load("cycles.Target", 9); }
    }

    static class Mutual {
        static String even(String name, int n) { return n == 0 ? name : odd(name, n - 1); }

        static String odd(String name, int n) { return even(name, n - 1); }

        Object run() throws Exception { return Class.forName(odd("cycles.Target", 9)); }
    }

    static class Growing {
        static String grow(String name, int n) { return n == 0 ? name : grow(name + name, n - 1); }

        Object run(int n) throws Exception { return Class.forName(grow("cycles.Target", n)); }
    }

    static class Loop {
        Object run(int n) throws Exception {
            String name = "cycles.Target";
            for (int i = 0; i < n; i++) {
                name += i;
            }
            return Class.forName(name);
        }
    }

    static class Fields {
        static String first = "cycles.Target", second;

        void swap() {
            second = first + "$";
            first = second;
        }

        Object run() throws Exception { return Class.forName(first); }
    }

    static class Nesting {
        Object run(int n) throws Exception {
            Object value = "cycles.Target";
            for (int i = 0; i < n; i++) {
                List<Object> list = new ArrayList<>();
                list.add(list);
                list.add(value);
                value = list;
            }
            while (value instanceof List<?> list) {
                value = list.get(1);
            }
            return Class.forName((String) value);
        }
    }

    static class Lambdas {
        Object run(int n) throws Exception {
            UnaryOperator<String> chain = name -> name;
            for (int i = 0; i < n; i++) {
                UnaryOperator<String> rest = chain;
                chain = name -> rest.apply(name);
            }
            return Class.forName(chain.apply("cycles.Target"));
        }
    }

    static class Arrays {
        Object run(int n) throws Exception {
            Class<?> type = Class.forName("cycles.Target");
            for (int i = 0; i < n; i++) {
                type = java.lang.reflect.Array.newInstance(type, 0).getClass();
            }
            return type;
        }
    }
}

class Target {}
