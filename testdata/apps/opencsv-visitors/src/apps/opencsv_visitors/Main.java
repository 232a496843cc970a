// Reads a visitor list into beans with opencsv and writes the beans out again.
package apps.opencsv_visitors;

import com.opencsv.bean.AbstractBeanField;
import com.opencsv.bean.CsvBindAndSplitByName;
import com.opencsv.bean.CsvBindByName;
import com.opencsv.bean.CsvCustomBindByName;
import com.opencsv.bean.CsvDate;
import com.opencsv.bean.CsvToBeanBuilder;
import com.opencsv.bean.StatefulBeanToCsvBuilder;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

public class Main {
    public enum Plan { FREE, PRO }

    public static class YesNo extends AbstractBeanField<Visitor, String> {
        @Override
        protected Object convert(String value) { return value.equals("yes"); }
    }

    public static class Visitor {
        @CsvBindByName(column = "Name", required = true) private String name;
        @CsvBindByName private int visits;
        @CsvBindByName private BigDecimal spent;
        @CsvBindByName private Plan plan;
        @CsvBindByName @CsvDate("yyyy-MM-dd") private LocalDate joined;
        @CsvBindAndSplitByName(elementType = String.class, splitOn = ";") private List<String> tags;
        @CsvCustomBindByName(converter = YesNo.class) private boolean subscribed;

        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
    }

    public static void main(String[] args) throws Exception {
        List<Visitor> visitors;
        try (Reader reader = new InputStreamReader(Main.class.getResourceAsStream("/visitors.csv"), StandardCharsets.UTF_8)) {
            visitors = new CsvToBeanBuilder<Visitor>(reader).withType(Visitor.class).build().parse();
        }
        Visitor first = visitors.get(0);
        expect("Doe, John", first.getName());
        expect(12, first.visits);
        expect(new BigDecimal("19.90"), first.spent);
        expect(Plan.PRO, first.plan);
        expect(LocalDate.of(2021, 3, 4), first.joined);
        expect(List.of("news", "sport"), first.tags);
        expect(true, first.subscribed);

        StringWriter out = new StringWriter();
        new StatefulBeanToCsvBuilder<Visitor>(out).build().write(visitors);
        expect("\"2022-11-30\",\"Jane\",\"FREE\",\"0\",\"false\",\"art\",\"3\"", out.toString().lines().toList().get(2));
        DecoyGuestBook decoy = new DecoyGuestBook();
        decoy.add(first.getName());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
