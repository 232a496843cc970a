// A stream of candidate names is mapped to Optionals, flattened, and the first class present is instantiated.
package cases.stream_first_present;

import java.util.Optional;
import java.util.stream.Stream;

public final class Main {
    public static class PortableSelector {}

    public static class DecoySelector {}

    static Optional<Class<?>> tryLoad(String name) {
        try {
            return Optional.of(Class.forName(name));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = Stream.of("EpollSelector", "KQueueSelector", "PortableSelector")
                .map("cases.stream_first_present.Main$"::concat)
                .map(Main::tryLoad)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        Object selector = type.getConstructor().newInstance();
        check(selector instanceof PortableSelector, "selector");
        check(!selector.equals(new DecoySelector()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
