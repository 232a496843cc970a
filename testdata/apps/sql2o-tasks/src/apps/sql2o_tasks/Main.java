// Keeps a task list in a database with sql2o.
package apps.sql2o_tasks;

import java.util.List;
import java.util.Objects;
import org.sql2o.Connection;
import org.sql2o.Sql2o;

public class Main {
    public enum Priority { LOW, HIGH }

    public static class Task {
        private long id;
        private String description;
        private Priority priority;
        private int dueDay;

        public String getDescription() { return description; }
        public void setDescription(String description) { this.description = description; }
        public Priority getPriority() { return priority; }
        public void setPriority(Priority priority) { this.priority = priority; }
        public int getDueDay() { return dueDay; }
        public void setDueDay(int dueDay) { this.dueDay = dueDay; }
    }

    public static void main(String[] args) {
        Sql2o sql2o = new Sql2o("jdbc:h2:mem:tasks;DB_CLOSE_DELAY=-1", "sa", "");
        Task task = new Task();
        task.setDescription("Water the plants");
        task.setPriority(Priority.HIGH);
        task.setDueDay(12);
        try (Connection connection = sql2o.beginTransaction()) {
            connection.createQuery("CREATE TABLE task (id BIGINT AUTO_INCREMENT, description VARCHAR(80), priority VARCHAR(8), due_day INT)")
                    .executeUpdate();
            connection.createQuery("INSERT INTO task (description, priority, due_day) VALUES (:description, :priority, :dueDay)")
                    .bind(task).executeUpdate();
            connection.commit();
        }
        try (Connection connection = sql2o.open()) {
            List<Task> due = connection.createQuery("SELECT * FROM task WHERE due_day < :day")
                    .addParameter("day", 20).addColumnMapping("DUE_DAY", "dueDay").executeAndFetch(Task.class);
            expect(1L, due.get(0).id);
            expect("Water the plants", due.get(0).getDescription());
            expect(Priority.HIGH, due.get(0).getPriority());
            expect(12, due.get(0).getDueDay());
            expect(1, connection.createQuery("SELECT COUNT(*) FROM task").executeScalar(Integer.class));
        }
        DecoyAgenda decoy = new DecoyAgenda();
        decoy.setLast(task.getDescription());
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
