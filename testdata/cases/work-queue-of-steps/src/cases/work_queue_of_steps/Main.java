// Step objects holding a class and a method name are queued in a deque and polled until it is empty.
package cases.work_queue_of_steps;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringJoiner;

public final class Main {
    record Step(Class<?> owner, String method) {}

    static class Schema {
        static String create() {
            return "create";
        }

        static String index() {
            return "index";
        }
    }

    static class Seeds {
        static String insert() {
            return "insert";
        }
    }

    static class DecoySchema {
        static String create() {
            return "other";
        }
    }

    public static void main(String[] args) throws Exception {
        Deque<Step> pending = new ArrayDeque<>();
        pending.offer(new Step(Seeds.class, "insert"));
        pending.addLast(new Step(Schema.class, "index"));
        pending.push(new Step(Schema.class, "create"));
        StringJoiner done = new StringJoiner(",");
        for (Step step; (step = pending.poll()) != null; ) {
            done.add((String) step.owner().getDeclaredMethod(step.method()).invoke(null));
        }
        check(done.toString().equals("create,insert,index"), "done " + done);
        check(DecoySchema.create().equals("other"), "direct call");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
