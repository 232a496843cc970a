// Handler classes are added to lists inside a map with computeIfAbsent and instantiated for each topic.
package cases.multimap_of_handlers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public final class Main {
    private static final Map<String, List<Class<?>>> HANDLERS = new TreeMap<>();

    record Bill() {}

    record Ship() {}

    record Refund() {}

    record DecoyHandler() {}

    static void on(String topic, Class<?> handler) {
        HANDLERS.computeIfAbsent(topic, key -> new ArrayList<>()).add(handler);
    }

    static List<Object> publish(String topic) throws ReflectiveOperationException {
        List<Object> ran = new ArrayList<>();
        for (Class<?> handler : HANDLERS.getOrDefault(topic, Collections.emptyList())) {
            ran.add(handler.getDeclaredConstructor().newInstance());
        }
        return ran;
    }

    public static void main(String[] args) throws Exception {
        on("placed", Bill.class);
        on("placed", Ship.class);
        on("cancelled", Refund.class);
        check(publish("placed").equals(List.of(new Bill(), new Ship())), "placed");
        check(publish("cancelled").equals(List.of(new Refund())), "cancelled");
        check(!publish("other").contains(new DecoyHandler()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
