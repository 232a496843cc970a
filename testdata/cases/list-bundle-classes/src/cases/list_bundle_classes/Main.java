// An error enum reads its text from class-based bundles whose base name comes from a class literal.
package cases.list_bundle_classes;

import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.ResourceBundle;

public final class Main {
    enum Failure {
        TIMEOUT;

        String text(Locale locale) {
            return ResourceBundle.getBundle(Texts.class.getName(), locale).getString(name());
        }
    }

    public static class Texts extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"TIMEOUT", "too slow"}};
        }
    }

    public static class Texts_it extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"TIMEOUT", "troppo lento"}};
        }
    }

    public static class DecoyTexts extends ListResourceBundle {
        @Override
        protected Object[][] getContents() {
            return new Object[][] {{"TIMEOUT", "unused"}};
        }
    }

    public static void main(String[] args) {
        check(Failure.TIMEOUT.text(Locale.ROOT).equals("too slow"), "root");
        check(Failure.TIMEOUT.text(Locale.ITALY).equals("troppo lento"), "Italian");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
