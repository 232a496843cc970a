// Bean Validation beyond fields: validation.xml, constraints in XML, method parameters, a composed constraint and a
// provider of group sequences.
package apps.validation_methods;

import jakarta.validation.*;
import jakarta.validation.constraints.*;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.*;
import java.util.List;
import java.util.Set;
import org.hibernate.validator.group.GroupSequenceProvider;
import org.hibernate.validator.spi.group.DefaultGroupSequenceProvider;

public class Main {
    @Retention(RetentionPolicy.RUNTIME) @Constraint(validatedBy = {}) @ReportAsSingleViolation
    @Size(min = 3, max = 3) @Pattern(regexp = "[0-9]*")
    public @interface RoomNumber {
        String message() default "no such room";
        Class<?>[] groups() default {};
        Class<? extends Payload>[] payload() default {};
    }

    public static class FixedClock implements ClockProvider {
        @Override public Clock getClock() { return Clock.fixed(Instant.parse("2000-01-01T00:00:00Z"), ZoneOffset.UTC); }
    }

    static class Guest { String name = " "; }

    static class Desk {
        public void book(@RoomNumber String room, @Future LocalDate day, @Positive int nights) {}
    }

    interface Paid {}

    @GroupSequenceProvider(BillGroups.class)
    static class Bill { @NotNull(groups = Paid.class) String receipt; }

    public static class BillGroups implements DefaultGroupSequenceProvider<Bill> {
        @Override public List<Class<?>> getValidationGroups(Class<?> type, Bill bill) { return List.of(Bill.class, Paid.class); }
    }

    static class DecoyKey { int turns; }

    public static void main(String[] args) throws Exception {
        try (ValidatorFactory factory = Validation.buildDefaultValidatorFactory()) {
            Validator validator = factory.getValidator();
            expect(List.of("must not be blank"), messages(validator.validate(new Guest())));
            expect(List.of("must not be null"), messages(validator.validate(new Bill())));
            var book = Desk.class.getMethod("book", String.class, LocalDate.class, int.class);
            Object[] values = {"12a", LocalDate.of(2001, 1, 1), 0};
            expect(List.of("must be greater than 0", "no such room"), messages(validator.forExecutables().validateParameters(new Desk(), book, values)));
        }
        expect(1, ++new DecoyKey().turns);
        System.out.println("ok");
    }

    static List<String> messages(Set<? extends ConstraintViolation<?>> violations) {
        return violations.stream().map(ConstraintViolation::getMessage).sorted().toList();
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
