// A class name passes through the stages of a CompletableFuture before the class is instantiated.
package cases.future_chain_loads_class;

import java.util.concurrent.CompletableFuture;

public final class Main {
    static class SearchIndex {}

    static class DecoyIndex {}

    static Class<?> load(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    static CompletableFuture<Class<?>> warmUp(String feature) {
        return CompletableFuture.supplyAsync(() -> feature + "Index")
                .thenApply(simple -> Main.class.getName() + "$" + simple)
                .thenApply(Main::load);
    }

    public static void main(String[] args) throws Exception {
        Object index = warmUp("Search").join().getDeclaredConstructor().newInstance();
        check(index instanceof SearchIndex, "index");
        check(!index.equals(new DecoyIndex()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
