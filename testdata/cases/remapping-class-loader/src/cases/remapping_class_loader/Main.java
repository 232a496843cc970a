// A class loader subclass rewrites a legacy package prefix before it delegates to its parent.
package cases.remapping_class_loader;

public final class Main {
    static final class RenamingLoader extends ClassLoader {
        private static final String LEGACY = "org.legacy.";

        RenamingLoader(ClassLoader parent) {
            super(parent);
        }

        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            if (name.startsWith(LEGACY)) {
                return getParent().loadClass("cases.remapping_class_loader." + name.substring(LEGACY.length()));
            }
            return super.loadClass(name);
        }
    }

    public static void main(String[] args) throws Exception {
        ClassLoader loader = new RenamingLoader(Main.class.getClassLoader());
        Object report = loader.loadClass("org.legacy.Report").getDeclaredConstructor().newInstance();
        check(report.toString().equals("Report[]"), "report " + report);
        check(!report.equals(new DecoyReport()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record Report() {}

record DecoyReport() {}
