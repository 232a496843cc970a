// Reads and writes shipments with Apache Johnzon's mapper.
package apps.johnzon_shipments;

import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.johnzon.mapper.Converter;
import org.apache.johnzon.mapper.JohnzonConverter;
import org.apache.johnzon.mapper.JohnzonIgnore;
import org.apache.johnzon.mapper.JohnzonProperty;
import org.apache.johnzon.mapper.Mapper;
import org.apache.johnzon.mapper.MapperBuilder;

public class Main {
    public enum Status { PACKED, SENT }

    public static class DayConverter implements Converter<LocalDate> {
        @Override public String toString(LocalDate day) { return day.toString(); }
        @Override public LocalDate fromString(String text) { return LocalDate.parse(text); }
    }

    public static class Box {
        private int grams;

        public int getGrams() { return grams; }
        public void setGrams(int grams) { this.grams = grams; }
    }

    public static class Shipment {
        @JohnzonProperty("tracking_id") public String trackingId;
        @JohnzonConverter(DayConverter.class) public LocalDate due;
        @JohnzonIgnore public String note = "internal";
        public Status status;
        public List<Box> boxes;
        public Map<String, String> labels;
    }

    public static void main(String[] args) throws Exception {
        try (Mapper mapper = new MapperBuilder().setAttributeOrder(String::compareTo).build();
                InputStream in = Main.class.getResourceAsStream("/shipments.json")) {
            Shipment shipment = mapper.readArray(in, Shipment.class)[0];
            expect("Z9", shipment.trackingId);
            expect(LocalDate.of(2024, 5, 17), shipment.due);
            expect(750, shipment.boxes.get(0).getGrams());
            expect(Status.PACKED, shipment.status);

            shipment.status = Status.SENT;
            expect("{\"boxes\":[{\"grams\":750}],\"due\":\"2024-05-17\",\"labels\":{\"care\":\"fragile\"},\"status\":\"SENT\",\"tracking_id\":\"Z9\"}",
                    mapper.writeObjectAsString(shipment));
            DecoyDepot decoy = new DecoyDepot();
            decoy.add(shipment.trackingId);
            expect(1, decoy.getEntries().size());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
