// Jackson 3: sealed types without JsonSubTypes, a builder, a mix-in, a naming strategy and a converter.
package apps.jackson3_tickets;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonNaming;
import tools.jackson.databind.annotation.JsonPOJOBuilder;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.StdConverter;

public class Main {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    sealed interface Fare {}
    @JsonTypeName("single") record Single(int cents) implements Fare {}
    @JsonTypeName("season") record Season(LocalDate until) implements Fare {}

    enum Cabin { FIRST, SECOND }

    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Ticket(@JsonDeserialize(converter = Trim.class) String holderName, Fare fare, Cabin cabin, Optional<Seat> seat) {}

    static class Trim extends StdConverter<String, String> {
        @Override public String convert(String text) { return text.strip(); }
    }

    @JsonDeserialize(builder = Seat.Builder.class)
    static final class Seat {
        private final int row;
        private Seat(int row) { this.row = row; }
        public int getRow() { return row; }

        @JsonPOJOBuilder(withPrefix = "")
        static final class Builder {
            private int row;
            public Builder row(int row) { this.row = row; return this; }
            public Seat build() { return new Seat(row); }
        }
    }

    static class Card {
        public String holder = "Ada";
        public String getNumber() { return "4111"; }
    }

    interface HidesNumber { @JsonIgnore String getNumber(); }

    static class DecoyGate { int passed; }

    public static void main(String[] args) {
        JsonMapper mapper = JsonMapper.builder().addMixIn(Card.class, HidesNumber.class).build();
        List<Ticket> tickets = mapper.readValue("""
            [{"holder_name": " Ada ", "fare": {"kind": "single", "cents": 250}, "cabin": "FIRST", "seat": {"row": 7}},
             {"holder_name": "Bo", "fare": {"kind": "season", "until": "2030-01-31"}, "cabin": "SECOND"}]""", new TypeReference<>() {});
        expect("Ada", tickets.get(0).holderName());
        expect(7, tickets.get(0).seat().orElseThrow().getRow());
        expect(new Season(LocalDate.of(2030, 1, 31)), tickets.get(1).fare());
        expect(true, mapper.writeValueAsString(tickets.get(0)).contains("\"row\":7"));
        expect("{\"holder\":\"Ada\"}", mapper.writeValueAsString(new Card()));
        expect(1, ++new DecoyGate().passed);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
