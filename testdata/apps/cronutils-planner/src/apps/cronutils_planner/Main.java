// Parses, describes and converts cron expressions with cron-utils.
package apps.cronutils_planner;

import com.cronutils.descriptor.CronDescriptor;
import com.cronutils.mapper.CronMapper;
import com.cronutils.model.Cron;
import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Locale;
import java.util.Objects;

public class Main {
    public static void main(String[] args) {
        CronParser parser = new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.QUARTZ));
        Cron weekdays = parser.parse("0 30 9 ? * MON-FRI").validate();
        ZonedDateTime saturday = ZonedDateTime.of(2024, 6, 1, 12, 0, 0, 0, ZoneOffset.UTC);
        ExecutionTime times = ExecutionTime.forCron(weekdays);
        expect(ZonedDateTime.of(2024, 6, 3, 9, 30, 0, 0, ZoneOffset.UTC), times.nextExecution(saturday).orElseThrow());
        expect(ZonedDateTime.of(2024, 5, 31, 9, 30, 0, 0, ZoneOffset.UTC), times.lastExecution(saturday).orElseThrow());
        expect("30 9 * * 1-5", CronMapper.fromQuartzToUnix().map(weekdays).asString());

        Cron often = parser.parse("*/45 * * * * ?");
        expect("every 45 seconds", CronDescriptor.instance(Locale.UK).describe(often));
        expect("cada 45 segundos", CronDescriptor.instance(new Locale("es")).describe(often));

        try {
            parser.parse("0 61 9 ? * MON");
            throw new IllegalStateException("minute 61 was accepted");
        } catch (IllegalArgumentException e) {
            expect(true, e.getMessage().contains("61"));
        }
        expect(false, new DecoyCalendar(weekdays.asString()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
