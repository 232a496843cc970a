// Evaluates a shop's pricing rules with Commons JEXL.
package apps.jexl_pricing;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.jexl3.JexlBuilder;
import org.apache.commons.jexl3.JexlContext;
import org.apache.commons.jexl3.JexlEngine;
import org.apache.commons.jexl3.JexlFeatures;
import org.apache.commons.jexl3.MapContext;
import org.apache.commons.jexl3.introspection.JexlPermissions;

public class Main {
    public static class Line {
        private final int price;

        Line(int price) { this.price = price; }
        public int getPrice() { return price; }
    }

    public static class Cart {
        private int discount;

        public String getCoupon() { return "spring10"; }
        public List<Line> getLines() { return List.of(new Line(80), new Line(40)); }
        public boolean shipsTo(String country) { return country.equals("NO"); }
        public void setDiscount(int discount) { this.discount = discount; }
    }

    public static class Money {
        public int percent(int amount, int rate) { return amount * rate / 100; }
    }

    public static void main(String[] args) throws Exception {
        JexlEngine jexl = new JexlBuilder().features(JexlFeatures.createAll())
                .permissions(JexlPermissions.RESTRICTED.compose("apps.jexl_pricing.*"))
                .namespaces(Map.of("money", new Money())).strict(true).silent(false).create();
        Cart cart = new Cart();
        JexlContext context = new MapContext();
        context.set("cart", cart);
        expect(true, jexl.createExpression("cart.shipsTo('NO') && size(cart.lines) == 2").evaluate(context));
        expect("SPRING10", jexl.createExpression("cart.coupon.toUpperCase()").evaluate(context));

        try (InputStream in = Main.class.getResourceAsStream("/rules/discount.jexl")) {
            expect(120, jexl.createScript(new String(in.readAllBytes(), StandardCharsets.UTF_8)).execute(context));
        }
        expect(12, cart.discount);
        DecoyReceipt decoy = new DecoyReceipt();
        decoy.setLast(cart.getCoupon());
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
