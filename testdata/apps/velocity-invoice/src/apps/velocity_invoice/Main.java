// Renders an invoice from class path templates with Velocity.
package apps.velocity_invoice;

import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import org.apache.velocity.VelocityContext;
import org.apache.velocity.app.VelocityEngine;
import org.apache.velocity.runtime.RuntimeConstants;
import org.apache.velocity.runtime.resource.loader.ClasspathResourceLoader;

public class Main {
    public static class Line {
        private final String item;
        private final int amount;

        Line(String item, int amount) {
            this.item = item;
            this.amount = amount;
        }

        public String getItem() { return item; }
        public int getAmount() { return amount; }
    }

    public static class Invoice {
        public String getCustomer() { return "Acme"; }
        public boolean isPaid() { return false; }
        public List<Line> getLines() { return List.of(new Line("Design", 300), new Line("Hosting", 100)); }
        public int total(int taxPercent) { return getLines().stream().mapToInt(Line::getAmount).sum() * (100 + taxPercent) / 100; }
    }

    public static void main(String[] args) {
        VelocityEngine engine = new VelocityEngine();
        engine.setProperty(RuntimeConstants.RESOURCE_LOADERS, "classpath");
        engine.setProperty("resource.loader.classpath.class", ClasspathResourceLoader.class.getName());
        engine.init();

        VelocityContext context = new VelocityContext();
        context.put("invoice", new Invoice());
        StringWriter out = new StringWriter();
        engine.getTemplate("templates/invoice.vm").merge(context, out);
        expect(List.of("Invoice for ACME", "1. Design 300 EUR", "2. Hosting 100 EUR", "Due: 500 EUR"), out.toString().lines().toList());
        DecoyLedger decoy = new DecoyLedger();
        decoy.add(out.toString());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
