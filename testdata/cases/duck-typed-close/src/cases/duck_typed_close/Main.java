// Objects registered as plain Object are later shut down through a method named at registration.
package cases.duck_typed_close;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;

public final class Main {
    record Managed(Object bean, String destroyMethod) {}

    static final List<String> LOG = new ArrayList<>();

    public static class Pool {
        public void shutdown() {
            LOG.add("pool");
        }
    }

    public static class Spool {
        public void dispose() {
            LOG.add("spool");
        }
    }

    public static class DecoyPool {
        public void shutdown() {
            LOG.add("direct");
        }
    }

    public static void main(String[] args) throws Exception {
        LinkedList<Managed> beans = new LinkedList<>();
        beans.add(new Managed(new Pool(), "shutdown"));
        beans.add(new Managed(new Spool(), "dispose"));
        for (Iterator<Managed> each = beans.descendingIterator(); each.hasNext(); ) {
            Managed managed = each.next();
            managed.bean().getClass().getMethod(managed.destroyMethod()).invoke(managed.bean());
        }
        new DecoyPool().shutdown();
        check(LOG.equals(List.of("spool", "pool", "direct")), "log " + LOG);
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
