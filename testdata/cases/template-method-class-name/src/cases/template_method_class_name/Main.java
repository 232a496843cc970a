// An abstract base instantiates whatever class its subclasses name in an overridden method.
package cases.template_method_class_name;

public final class Main {
    abstract static class Database {
        protected abstract String driverClassName();

        String describe() throws ReflectiveOperationException {
            return Class.forName(driverClassName()).getDeclaredConstructor().newInstance().toString();
        }
    }

    static class Embedded extends Database {
        @Override
        protected String driverClassName() {
            return "cases.template_method_class_name.Main$FileDriver";
        }
    }

    static class Remote extends Database {
        @Override
        protected String driverClassName() {
            return "cases.template_method_class_name.Main$WireDriver";
        }
    }

    record FileDriver() {}

    record WireDriver() {}

    record DecoyDriver() {}

    public static void main(String[] args) throws Exception {
        StringBuilder seen = new StringBuilder();
        for (Database database : new Database[] {new Embedded(), new Remote()}) {
            seen.append(database.describe());
        }
        check(seen.toString().equals("FileDriver[]WireDriver[]"), "drivers " + seen);
        check(!seen.toString().contains(new DecoyDriver().toString()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
