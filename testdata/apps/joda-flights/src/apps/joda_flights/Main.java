// Works out a flight's arrival across time zones with Joda-Time.
package apps.joda_flights;

import java.util.Locale;
import java.util.Objects;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.Days;
import org.joda.time.Duration;
import org.joda.time.LocalDate;
import org.joda.time.Period;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.ISODateTimeFormat;
import org.joda.time.format.PeriodFormat;

public class Main {
    record Flight(DateTime departure, Duration length, String destinationZone) {
        DateTime arrival() { return departure.plus(length).withZone(DateTimeZone.forID(destinationZone)); }
    }

    public static void main(String[] args) {
        DateTimeZone london = DateTimeZone.forID("Europe/London");
        DateTime departure = DateTimeFormat.forPattern("yyyy-MM-dd HH:mm").withZone(london).parseDateTime("2024-03-30 18:15");
        Flight flight = new Flight(departure, Duration.standardMinutes(485), "America/New_York");
        expect("2024-03-30T22:20:00-04:00", ISODateTimeFormat.dateTimeNoMillis().print(flight.arrival()));
        expect("Saturday 30 March", flight.arrival().toString("EEEE d MMMM", Locale.US));
        expect(23L, new Duration(departure, departure.plusDays(1)).getStandardHours());

        Period period = flight.length().toPeriod();
        expect("8 hours and 5 minutes", PeriodFormat.getDefault().print(period));
        expect("8 Stunden und 5 Minuten", PeriodFormat.wordBased(Locale.GERMAN).print(period));
        expect(30, Days.daysBetween(new LocalDate(2024, 2, 29), departure.toLocalDate()).getDays());
        expect(false, new DecoyBoardingPass(flight.destinationZone()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
