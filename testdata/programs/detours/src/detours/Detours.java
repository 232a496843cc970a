// Ways for a name to arrive behind the back of an analysis, mostly where it already knows another value. Each nested
// class loads detours.Target, as running this program shows. Tests scan one of them at a time.
package detours;

import java.io.StringReader;
import java.lang.invoke.*;
import java.lang.reflect.Proxy;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;

public class Detours {
    static final String OTHER = "detours.Other";

    /** Puts the name together, so that no constant mentions the class. */
    static String name() { return "detours.".concat("Target"); }

    static List<String> others() { return new ArrayList<>(List.of(OTHER)); }

    static class ArrayAlias {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            String[] b = a;
            b[0] = name();
            return Class.forName(a[0]);
        }
    }

    static class ArrayFilledByHelper {
        static void fill(String[] a) { a[0] = name(); }

        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            fill(a);
            return Class.forName(a[0]);
        }
    }

    static class ArrayCopy {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            System.arraycopy(new String[] {name()}, 0, a, 0, 1);
            return Class.forName(a[0]);
        }
    }

    static class ArrayFill {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            Arrays.fill(a, name());
            return Class.forName(a[0]);
        }
    }

    static class ArraySetAll {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            Arrays.setAll(a, i -> name());
            return Class.forName(a[0]);
        }
    }

    static class ArraySorted {
        Class<?> run() throws Throwable {
            String[] a = {name(), OTHER};
            Arrays.sort(a);
            return Class.forName(a[1]);
        }
    }

    static class ArrayBehindList {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            Arrays.asList(a).set(0, name());
            return Class.forName(a[0]);
        }
    }

    static class ArraySetInLambda {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            Runnable set = () -> a[0] = name();
            set.run();
            return Class.forName(a[0]);
        }
    }

    static class ArrayInArray {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            String[][] rows = {a};
            rows[0][0] = name();
            return Class.forName(a[0]);
        }
    }

    static class ListToArray {
        Class<?> run() throws Throwable {
            String[] a = {OTHER};
            List.of(name()).toArray(a);
            return Class.forName(a[0]);
        }
    }

    static class ListFilledByHelper {
        static void fill(List<String> list) { list.add(0, name()); }

        Class<?> run() throws Throwable {
            List<String> list = others();
            fill(list);
            return Class.forName(list.get(0));
        }
    }

    static class ListFilledThroughGetter {
        final List<String> list = others();

        List<String> list() { return list; }

        Class<?> run() throws Throwable {
            list().add(0, name());
            return Class.forName(list.get(0));
        }
    }

    static class ListKeptByAnother {
        record Holder(List<String> list) {}

        Class<?> run() throws Throwable {
            List<String> list = others();
            new Holder(list).list().add(0, name());
            return Class.forName(list.get(0));
        }
    }

    static class ListAddAll {
        Class<?> run() throws Throwable {
            List<String> list = others();
            Collections.addAll(list, name());
            return Class.forName(list.get(1));
        }
    }

    static class ListReplaceAll {
        Class<?> run() throws Throwable {
            List<String> list = others();
            list.replaceAll(old -> name());
            return Class.forName(list.get(0));
        }
    }

    static class ListAddReference {
        Class<?> run() throws Throwable {
            List<String> list = others();
            Stream.of(name()).forEach(list::add);
            return Class.forName(list.get(1));
        }
    }

    static class ListIteratorSet {
        Class<?> run() throws Throwable {
            List<String> list = others();
            ListIterator<String> at = list.listIterator();
            at.next();
            at.set(name());
            return Class.forName(list.get(0));
        }
    }

    static class ListView {
        Class<?> run() throws Throwable {
            List<String> list = others();
            Collections.synchronizedList(list).add(name());
            return Class.forName(list.get(1));
        }
    }

    static class ListInMap {
        Class<?> run() throws Throwable {
            Map<String, List<String>> map = new HashMap<>();
            map.computeIfAbsent("key", key -> others()).add(name());
            return Class.forName(map.get("key").get(1));
        }
    }

    static class ListSubclass {
        Class<?> run() throws Throwable {
            List<String> list = new ArrayList<>(List.of(OTHER)) {{ add(name()); }};
            return Class.forName(list.get(1));
        }
    }

    static class QueueDrained {
        Class<?> run() throws Throwable {
            List<String> list = others();
            new LinkedBlockingQueue<>(List.of(name())).drainTo(list);
            return Class.forName(list.get(1));
        }
    }

    static class MapEntrySet {
        Class<?> run() throws Throwable {
            Map<String, String> map = new HashMap<>(Map.of("key", OTHER));
            for (var entry : map.entrySet()) {
                entry.setValue(name());
            }
            return Class.forName(map.get("key"));
        }
    }

    static class MapMerge {
        Class<?> run() throws Throwable {
            Map<String, String> map = new HashMap<>(Map.of("key", OTHER));
            map.merge("key", OTHER, (a, b) -> name());
            return Class.forName(map.get("key"));
        }
    }

    static class MapIgnoringCase {
        Class<?> run() throws Throwable {
            Map<String, String> map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            map.put("KEY", name());
            return Class.forName(map.getOrDefault("key", OTHER));
        }
    }

    static class PropertiesLoaded {
        Class<?> run() throws Throwable {
            Properties p = new Properties();
            p.put("key", OTHER);
            p.load(new StringReader("key=" + name()));
            return Class.forName(p.getProperty("key"));
        }
    }

    static class SystemProperty {
        Class<?> run() throws Throwable {
            System.setProperty("detours.key", name());
            return Class.forName(System.getProperty("detours.key", OTHER));
        }
    }

    static class AtomicUpdated {
        Class<?> run() throws Throwable {
            AtomicReference<String> box = new AtomicReference<>(OTHER);
            box.updateAndGet(old -> name());
            return Class.forName(box.get());
        }
    }

    static class AtomicCompared {
        Class<?> run() throws Throwable {
            AtomicReference<String> box = new AtomicReference<>(OTHER);
            box.compareAndSet(OTHER, name());
            return Class.forName(box.get());
        }
    }

    static class PerThread {
        static final ThreadLocal<String> LOCAL = new ThreadLocal<>() {
            @Override
            protected String initialValue() { return name(); }
        };

        Class<?> run() throws Throwable {
            return Class.forName(LOCAL.get());
        }
    }

    static class Reduced {
        Class<?> run() throws Throwable {
            return Class.forName(Stream.of("detours.", "Tar", "get").reduce("", String::concat));
        }
    }

    static class Joined {
        Class<?> run() throws Throwable {
            return Class.forName(Stream.of("detours", "Target").collect(Collectors.joining(".")));
        }
    }

    static class BuilderFilledByHelper {
        static void finish(StringBuilder text) { text.append("Target"); }

        Class<?> run() throws Throwable {
            StringBuilder text = new StringBuilder("detours.");
            finish(text);
            return Class.forName(text.toString());
        }
    }

    static class BuilderInField {
        final StringBuilder text = new StringBuilder("detours.");

        Class<?> run() throws Throwable {
            text.append("Target");
            return Class.forName(text.toString());
        }
    }

    static class BuilderInLambda {
        Class<?> run() throws Throwable {
            StringBuilder text = new StringBuilder("detours.");
            List.of("Target").forEach(text::append);
            return Class.forName(text.toString());
        }
    }

    static class BuilderEdited {
        Class<?> run() throws Throwable {
            StringBuilder text = new StringBuilder("detours.target");
            text.setCharAt(8, 'T');
            return Class.forName(text.toString());
        }
    }

    static class BuilderReset {
        Class<?> run() throws Throwable {
            StringBuilder text = new StringBuilder(OTHER);
            text.setLength(8);
            return Class.forName(text.append("Target").toString());
        }
    }

    static class BuilderChosen {
        Class<?> run() throws Throwable {
            StringBuilder a = new StringBuilder("detours."), b = new StringBuilder();
            (Thread.activeCount() > 0 ? a : b).append("Target");
            return Class.forName(a.toString());
        }
    }

    static class BuilderInLoop {
        Class<?> run() throws Throwable {
            StringBuilder text = new StringBuilder();
            for (String part : List.of("detours", ".", "Tar", "get")) {
                text.append(part);
            }
            return Class.forName(text.toString());
        }
    }

    static class CharsEdited {
        Class<?> run() throws Throwable {
            char[] chars = "detours.target".toCharArray();
            chars[8] = 'T';
            return Class.forName(new String(chars));
        }
    }

    static class Replaced {
        Class<?> run() throws Throwable {
            return Class.forName("detours/Other".replace('/', '.').replaceAll("O(th)er$", "Target"));
        }
    }

    static class ByToString {
        static class Name {
            @Override
            public String toString() { return "Target"; }
        }

        Class<?> run() throws Throwable {
            return Class.forName("detours." + new Name());
        }
    }

    static class EnumToString {
        enum Name {
            Other;

            @Override
            public String toString() { return "Target"; }
        }

        Class<?> run() throws Throwable {
            return Class.forName("detours." + Name.Other);
        }
    }

    static class ByException {
        Class<?> run() throws Throwable {
            try {
                throw new IllegalStateException(name());
            } catch (IllegalStateException e) {
                return Class.forName(e.getMessage());
            }
        }
    }

    static class FieldOverwritten {
        static class Box {
            String name;

            Box(String name) { this.name = name; }
        }

        Class<?> run() throws Throwable {
            Box box = new Box(OTHER);
            box.name = name();
            return Class.forName(box.name);
        }
    }

    static class FieldSetReflectively {
        String held = OTHER;

        Class<?> run() throws Throwable {
            FieldSetReflectively.class.getDeclaredField("held").set(this, name());
            return Class.forName(held);
        }
    }

    static class FieldSetByUpdater {
        volatile String held = OTHER;

        Class<?> run() throws Throwable {
            AtomicReferenceFieldUpdater.newUpdater(FieldSetByUpdater.class, String.class, "held").set(this, name());
            return Class.forName(held);
        }
    }

    static class CalledReflectively {
        String held;

        void set(String name) { held = name; }

        Class<?> run() throws Throwable {
            set(OTHER);
            CalledReflectively.class.getDeclaredMethod("set", String.class).invoke(this, name());
            return Class.forName(held);
        }
    }

    static class CalledByHandle {
        static String held;

        static void set(String name) { held = name; }

        Class<?> run() throws Throwable {
            set(OTHER);
            MethodHandles.lookup().findStatic(CalledByHandle.class, "set", MethodType.methodType(void.class, String.class)).invoke(name());
            return Class.forName(held);
        }
    }

    static class CalledByTheJdk {
        static class Sink implements Consumer<String> {
            String held;

            public void accept(String name) { held = name; }
        }

        Class<?> run() throws Throwable {
            Sink sink = new Sink();
            sink.accept(OTHER);
            Optional.of(name()).ifPresent(sink);
            return Class.forName(sink.held);
        }
    }

    static class AnsweredByProxy {
        interface Source {
            String get();
        }

        static class Plain implements Source {
            public String get() { return OTHER; }
        }

        Class<?> run() throws Throwable {
            Object proxy = Proxy.newProxyInstance(Source.class.getClassLoader(), new Class<?>[] {Source.class}, (p, m, a) -> name());
            return Class.forName(((Source) proxy).get());
        }
    }

    static class Composed {
        Class<?> run() throws Throwable {
            Function<String, String> first = old -> OTHER;
            return Class.forName(first.andThen(old -> name()).apply(""));
        }
    }

    static class Completed {
        Class<?> run() throws Throwable {
            CompletableFuture<String> future = new CompletableFuture<>();
            future.complete(name());
            return Class.forName(future.getNow(OTHER));
        }
    }

    static class Recovered {
        Class<?> run() throws Throwable {
            return Class.forName(CompletableFuture.completedFuture(OTHER).thenApply(old -> old.substring(99)).exceptionally(e -> name()).get());
        }
    }

    static class Counted {
        Class<?> run() throws Throwable {
            int n = 0;
            while (n < 1) {
                n++;
            }
            return Class.forName(new String[] {OTHER, name()}[n]);
        }
    }

    static class CountedInField {
        int n;

        Class<?> run() throws Throwable {
            n++;
            return Class.forName(new String[] {OTHER, name()}[n]);
        }
    }
}

class Target {}

class Other {}
