// Renders an order confirmation mail with Thymeleaf.
package apps.thymeleaf_mail;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.templatemode.TemplateMode;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

public class Main {
    public static class Customer {
        public String getName() { return "Ada"; }
        public boolean isMember() { return true; }
    }

    public static class Product {
        private final String name;
        private final double price;

        Product(String name, double price) {
            this.name = name;
            this.price = price;
        }

        public String getName() { return name; }
        public double getPrice() { return price; }
    }

    public static void main(String[] args) {
        ClassLoaderTemplateResolver resolver = new ClassLoaderTemplateResolver();
        resolver.setPrefix("templates/");
        resolver.setSuffix(".html");
        resolver.setTemplateMode(TemplateMode.HTML);
        resolver.setCharacterEncoding("UTF-8");
        TemplateEngine engine = new TemplateEngine();
        engine.setTemplateResolver(resolver);

        Context context = new Context(Locale.US);
        context.setVariable("customer", new Customer());
        context.setVariable("products", List.of(new Product("Tea", 4.5), new Product("Mug", 12)));
        String html = engine.process("order", context);
        expect(true, html.contains("<h1>Thank you, Ada!</h1>"));
        expect(true, html.contains("<p>Free shipping</p>"));
        expect(true, html.contains("<td>2</td><td>MUG</td><td>12.00</td>"));
        expect(true, html.contains("<footer>The Tea Shop</footer>"));
        DecoyOutbox decoy = new DecoyOutbox();
        decoy.add(html);
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
