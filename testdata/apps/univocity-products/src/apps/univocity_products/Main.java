// Reads a CSV price list into beans with univocity-parsers and writes it as TSV.
package apps.univocity_products;

import com.univocity.parsers.annotations.BooleanString;
import com.univocity.parsers.annotations.Convert;
import com.univocity.parsers.annotations.LowerCase;
import com.univocity.parsers.annotations.Nested;
import com.univocity.parsers.annotations.Parsed;
import com.univocity.parsers.annotations.Trim;
import com.univocity.parsers.common.processor.BeanListProcessor;
import com.univocity.parsers.conversions.Conversion;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.tsv.TsvRoutines;
import com.univocity.parsers.tsv.TsvWriterSettings;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;

public class Main {
    public enum Size { SMALL, LARGE }

    public static class Words implements Conversion<String, List<String>> {
        public Words(String... args) {}
        @Override public List<String> execute(String text) { return text == null ? List.of() : List.of(text.split(" ")); }
        @Override public String revert(List<String> words) { return words == null ? null : String.join(" ", words); }
    }

    public static class Supplier {
        @Parsed(field = "supplier") private String name;
    }

    public static class Product {
        @Trim @LowerCase @Parsed private String sku;
        @Parsed(defaultNullRead = "0") private Integer quantity;
        @Parsed private BigDecimal price;
        @Parsed private Size size;
        @BooleanString(trueStrings = "yes", falseStrings = "no") @Parsed private boolean active;
        @Convert(conversionClass = Words.class) @Parsed private List<String> tags;
        @Nested private Supplier supplier;
    }

    public static void main(String[] args) {
        BeanListProcessor<Product> rows = new BeanListProcessor<>(Product.class);
        CsvParserSettings settings = new CsvParserSettings();
        settings.setHeaderExtractionEnabled(true);
        settings.setProcessor(rows);
        new CsvParser(settings).parse(Main.class.getResourceAsStream("/products.csv"), "UTF-8");
        Product mug = rows.getBeans().get(0);
        expect("mug-1", mug.sku);
        expect(0, mug.quantity);
        expect(new BigDecimal("7.50"), mug.price);
        expect(Size.LARGE, mug.size);
        expect(List.of("kitchen", "gift"), mug.tags);
        expect("Acme, Inc", mug.supplier.name);

        StringWriter out = new StringWriter();
        new TsvRoutines(new TsvWriterSettings()).writeAll(rows.getBeans(), Product.class, out, "sku", "price", "active");
        expect(List.of("mug-1\t7.50\tyes", "pen-2\t1.20\tno"), out.toString().lines().filter(line -> !line.startsWith("sku")).toList());
        expect(false, new DecoyShelf(mug.sku).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
