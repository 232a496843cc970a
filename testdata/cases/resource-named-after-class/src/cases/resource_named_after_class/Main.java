// Each view loads a template whose path is its own class's simple name in lower case.
package cases.resource_named_after_class;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

public final class Main {
    abstract static class View {
        String template() throws IOException {
            String path = "/cases/resource_named_after_class/views/" + getClass().getSimpleName().toLowerCase(Locale.ROOT) + ".html";
            try (InputStream in = View.class.getResourceAsStream(path)) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8).trim();
            }
        }
    }

    static class Login extends View {}

    static class Profile extends View {}

    public static void main(String[] args) throws Exception {
        check(new Login().template().equals("<form/>"), "login");
        check(new Profile().template().equals("<main/>"), "profile");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
