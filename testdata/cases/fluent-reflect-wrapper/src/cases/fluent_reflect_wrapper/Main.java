// A fluent wrapper carries a class and an instance through on(name).create().call(method).
package cases.fluent_reflect_wrapper;

public final class Main {
    static final class Mirror {
        private final Class<?> type;
        private final Object target;

        private Mirror(Class<?> type, Object target) {
            this.type = type;
            this.target = target;
        }

        static Mirror on(String name) throws ClassNotFoundException {
            return new Mirror(Class.forName(name), null);
        }

        Mirror create() throws ReflectiveOperationException {
            return new Mirror(type, type.getDeclaredConstructor().newInstance());
        }

        Object call(String method) throws ReflectiveOperationException {
            return type.getDeclaredMethod(method).invoke(target);
        }
    }

    static class Clock {
        int hour() {
            return 11;
        }
    }

    static class DecoyClock {
        int hour() {
            return 0;
        }
    }

    public static void main(String[] args) throws Exception {
        check(Mirror.on("cases.fluent_reflect_wrapper.Main$Clock").create().call("hour").equals(11), "hour");
        check(new DecoyClock().hour() == 0, "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
