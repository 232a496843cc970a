// The package is cut from a class's name with lastIndexOf, and a switch expression picks the sibling to append.
package cases.sibling_of_own_class_name;

import java.util.Set;
import java.util.TreeSet;

public final class Main {
    static String sibling(Class<?> anchor, String simpleName) {
        String name = anchor.getName();
        return new StringBuffer(name.substring(0, name.lastIndexOf('.') + 1)).append(simpleName).toString();
    }

    static Object terminal(String system) throws ReflectiveOperationException {
        String flavour = switch (system) {
            case "linux", "mac" -> "Posix";
            default -> "Dumb";
        };
        return Class.forName(sibling(Main.class, flavour.concat("Terminal"))).getDeclaredConstructor().newInstance();
    }

    public static void main(String[] args) throws Exception {
        Set<String> seen = new TreeSet<>();
        for (String system : Input.words("linux plan9")) {
            seen.add(terminal(system).toString());
        }
        check(seen.equals(Set.of("PosixTerminal[]", "DumbTerminal[]")), "seen " + seen);
        check(!seen.contains(new DecoyTerminal().toString()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record PosixTerminal() {}

record DumbTerminal() {}

record DecoyTerminal() {}
