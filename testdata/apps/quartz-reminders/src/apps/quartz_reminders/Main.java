// Runs a repeating reminder job with the Quartz scheduler.
package apps.quartz_reminders;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.quartz.CronScheduleBuilder;
import org.quartz.Job;
import org.quartz.JobBuilder;
import org.quartz.JobDetail;
import org.quartz.JobExecutionContext;
import org.quartz.Scheduler;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;

public class Main {
    private static final List<String> SENT = new CopyOnWriteArrayList<>();
    private static final CountDownLatch DONE = new CountDownLatch(2);

    public static class ReminderJob implements Job {
        private String recipient;

        public void setRecipient(String recipient) { this.recipient = recipient; }

        @Override
        public void execute(JobExecutionContext context) {
            SENT.add(recipient + ": " + context.getMergedJobDataMap().getString("text"));
            DONE.countDown();
        }
    }

    public static void main(String[] args) throws Exception {
        Scheduler scheduler = StdSchedulerFactory.getDefaultScheduler();
        try {
            expect("Reminders", scheduler.getSchedulerName());
            JobDetail job = JobBuilder.newJob(ReminderJob.class).withIdentity("remind", "mail").usingJobData("recipient", "ada").build();
            scheduler.scheduleJob(job, TriggerBuilder.newTrigger().usingJobData("text", "stand up").startNow()
                    .withSchedule(SimpleScheduleBuilder.simpleSchedule().withIntervalInMilliseconds(50).withRepeatCount(1)).build());
            scheduler.scheduleJob(TriggerBuilder.newTrigger().forJob(job)
                    .withSchedule(CronScheduleBuilder.cronSchedule("0 0 9 1 1 ? 2099")).build());
            expect(2, scheduler.getTriggersOfJob(job.getKey()).size());
            scheduler.start();
            expect(true, DONE.await(20, TimeUnit.SECONDS));
        } finally {
            scheduler.shutdown(true);
        }
        expect(List.of("ada: stand up", "ada: stand up"), SENT);
        DecoyDigest decoy = new DecoyDigest();
        decoy.setLast(SENT.get(0));
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
