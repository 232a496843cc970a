// A StringBuilder gains a letter for each enabled feature and so names one of several generated classes.
package cases.feature_flags_class_name;

public final class Main {
    static String className(boolean weak, boolean expiring) {
        StringBuilder name = new StringBuilder("cases.feature_flags_class_name.Node");
        name.append(weak ? 'W' : 'S');
        if (expiring) {
            name.append("E");
        }
        return name.toString();
    }

    static Object node(boolean weak, boolean expiring) throws ReflectiveOperationException {
        return Class.forName(className(weak, expiring)).getDeclaredConstructor(String.class).newInstance("k");
    }

    public static void main(String[] args) throws Exception {
        check(node(false, false).toString().equals("NodeS[key=k]"), "strong");
        check(node(true, true).toString().equals("NodeWE[key=k]"), "weak and expiring");
        check(node(false, true).toString().equals("NodeSE[key=k]"), "strong and expiring");
        check(new DecoyNode("k").key().equals("k"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record NodeS(String key) {}

record NodeSE(String key) {}

record NodeWE(String key) {}

record DecoyNode(String key) {}
