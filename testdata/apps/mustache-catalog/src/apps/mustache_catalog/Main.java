// Renders a product catalog from class path templates with Mustache.java.
package apps.mustache_catalog;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

public class Main {
    public record Feature(String description) {}

    public static class Item {
        String name;
        List<Feature> features;
        private final int cents;

        Item(String name, int cents, List<Feature> features) {
            this.name = name;
            this.cents = cents;
            this.features = features;
        }

        public String getPrice() { return "$" + cents / 100 + "." + cents % 100; }
        public boolean isCheap() { return cents < 2000; }
    }

    public static class Catalog {
        String title = "Tools & more";
        Function<String, String> bold = text -> "<b>" + text + "</b>";

        List<Item> items() {
            return List.of(
                    new Item("Saw", 1999, List.of(new Feature("New"), new Feature("Sharp"))),
                    new Item("Drill", 8950, List.of()));
        }
    }

    public static void main(String[] args) throws Exception {
        MustacheFactory factory = new DefaultMustacheFactory();
        Mustache mustache = factory.compile("templates/catalog.mustache");
        StringWriter out = new StringWriter();
        mustache.execute(out, new Catalog()).flush();
        expect(List.of("<b>Tools &amp; more</b>", "Saw $19.99 (sale) [New][Sharp]", "Drill $89.50 plain"),
                out.toString().lines().filter(line -> !line.isBlank()).toList());
        expect(false, new DecoyPageCache(out.toString()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
