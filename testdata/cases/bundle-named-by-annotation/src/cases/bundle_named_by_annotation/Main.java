// A command's annotation names its bundle, which is loaded with a no-fallback control.
package cases.bundle_named_by_annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Locale;
import java.util.ResourceBundle;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Command {
        String bundle();
    }

    @Command(bundle = "cases.bundle_named_by_annotation.Help")
    static class Deploy {}

    static String usage(Object command, Locale locale) {
        String name = command.getClass().getAnnotation(Command.class).bundle();
        ResourceBundle.Control control =
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);
        return ResourceBundle.getBundle(name, locale, control).getString("usage");
    }

    public static void main(String[] args) {
        check(usage(new Deploy(), Locale.ROOT).equals("deploy TARGET"), "root");
        check(usage(new Deploy(), Locale.forLanguageTag("pt-BR")).equals("deploy DESTINO"), "Brazilian");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
