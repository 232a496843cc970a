// Runs a one-time and a recurring task from a database table with db-scheduler.
package apps.dbscheduler_mail;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.OneTimeTask;
import com.github.kagkarlsson.scheduler.task.helper.RecurringTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.h2.jdbcx.JdbcDataSource;

public class Main {
    public static class Mail implements Serializable {
        private static final long serialVersionUID = 1L;
        final String recipient;
        final int orderId;

        Mail(String recipient, int orderId) {
            this.recipient = recipient;
            this.orderId = orderId;
        }
    }

    public static void main(String[] args) throws Exception {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:mem:tasks;DB_CLOSE_DELAY=-1");
        try (Connection connection = database.getConnection(); InputStream in = Main.class.getResourceAsStream("/tables.sql")) {
            connection.createStatement().execute(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }

        CompletableFuture<String> sent = new CompletableFuture<>();
        CountDownLatch sweeps = new CountDownLatch(2);
        OneTimeTask<Mail> mail = Tasks.oneTime("mail", Mail.class)
                .execute((instance, context) -> sent.complete(instance.getData().recipient + " #" + instance.getData().orderId));
        RecurringTask<Void> sweep = Tasks.recurring("sweep", FixedDelay.ofMillis(50)).execute((instance, context) -> sweeps.countDown());
        Scheduler scheduler = Scheduler.create(database, mail).startTasks(sweep).threads(2).pollingInterval(Duration.ofMillis(100)).build();
        scheduler.start();
        try {
            scheduler.schedule(mail.instance("1045", new Mail("ada", 1045)), Instant.now());
            expect("ada #1045", sent.get(20, TimeUnit.SECONDS));
            expect(true, sweeps.await(20, TimeUnit.SECONDS));
        } finally {
            scheduler.stop();
        }
        DecoyPostbag decoy = new DecoyPostbag();
        decoy.add(sent.get());
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
