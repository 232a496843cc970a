// A value object holds a method name and varargs parameter types, and calls it on any target that has it.
package cases.optional_method_object;

public final class Main {
    static final class OptionalMethod {
        private final String name;
        private final Class<?>[] parameters;

        OptionalMethod(String name, Class<?>... parameters) {
            this.name = name;
            this.parameters = parameters.clone();
        }

        boolean tryInvoke(Object target, Object... values) throws ReflectiveOperationException {
            try {
                target.getClass().getMethod(name, parameters).invoke(target, values);
                return true;
            } catch (NoSuchMethodException e) {
                return false;
            }
        }
    }

    public static class TlsLink {
        String host;

        public void setHostname(String host, boolean verify) {
            this.host = verify ? host : null;
        }
    }

    public static class DecoyLink {
        public void setHostname(String host, boolean verify) {}
    }

    private static final OptionalMethod SET_HOSTNAME = new OptionalMethod("setHostname", String.class, boolean.class);

    public static void main(String[] args) throws Exception {
        TlsLink link = new TlsLink();
        check(SET_HOSTNAME.tryInvoke(link, "peer", true) && link.host.equals("peer"), "hostname");
        new DecoyLink().setHostname("peer", false);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
