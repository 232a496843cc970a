// One colon-separated constant lists packages, and each is tried with a fixed class name appended.
package cases.split_constant_list;

public final class Main {
    private static final String PACKAGES = "org.example.absent:cases.split_constant_list";

    static Object findHandler() throws ReflectiveOperationException {
        for (String prefix : PACKAGES.split(":")) {
            try {
                return Class.forName(prefix + ".Handler").getDeclaredConstructor().newInstance();
            } catch (ClassNotFoundException e) {
                // The next package may have one.
            }
        }
        throw new ClassNotFoundException("Handler");
    }

    public static void main(String[] args) throws Exception {
        Object handler = findHandler();
        check(handler.toString().equals("Handler[]"), "handler " + handler);
        check(!handler.equals(new DecoyHandler()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record Handler() {}

record DecoyHandler() {}
