package sample;

import java.util.concurrent.Callable;

/** Does one of each thing that a native image needs metadata for, and exits with 1 if any of them fails. */
public final class Main {
    private static boolean failed;

    public static void main(String[] args) {
        show("reflection", () -> Greeters.greet("world"));
        show("proxy", () -> Proxies.echo(Doorbell.class).ring());
        show("resource", () -> Texts.read("motto"));
        show("serialization", () -> new Ticket("A7", 12).copy());
        show("jni", () -> Counter.sumTo(4));
        System.exit(failed ? 1 : 0);
    }

    private static void show(String what, Callable<Object> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Exception | Error e) {
            failed = true;
            System.out.println(what + " failed: " + e);
        }
    }
}
