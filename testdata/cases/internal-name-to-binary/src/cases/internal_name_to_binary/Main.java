// JVM descriptors are cut and their slashes replaced to give the names of classes to load.
package cases.internal_name_to_binary;

import java.util.List;

public final class Main {
    private static final List<String> DESCRIPTORS = List.of("Lcases/internal_name_to_binary/Header;", "Lcases/internal_name_to_binary/Footer;");

    static Class<?> resolve(String descriptor) throws ClassNotFoundException {
        String internal = descriptor.substring(1, descriptor.length() - 1);
        return Class.forName(internal.replace('/', '.'));
    }

    public static void main(String[] args) throws Exception {
        int total = DecoySidebar.HEIGHT;
        for (String descriptor : DESCRIPTORS) {
            total += resolve(descriptor).getDeclaredField("HEIGHT").getInt(null);
        }
        check(total == 31, "total " + total);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

class Header {
    static int HEIGHT = 20;
}

class Footer {
    static int HEIGHT = 10;
}

class DecoySidebar {
    static int HEIGHT = 1;
}
