// Maps a staff table to beans with Commons DbUtils.
package apps.dbutils_staff;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.dbutils.QueryLoader;
import org.apache.commons.dbutils.QueryRunner;
import org.apache.commons.dbutils.handlers.BeanHandler;
import org.apache.commons.dbutils.handlers.BeanListHandler;
import org.apache.commons.dbutils.handlers.ScalarHandler;

public class Main {
    public enum Role { ENGINEER, MANAGER }

    public static class Employee {
        private String name;
        private double salary;
        private Role role;

        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
        public double getSalary() { return salary; }
        public void setSalary(double salary) { this.salary = salary; }
        public Role getRole() { return role; }
        public void setRole(Role role) { this.role = role; }
    }

    public static void main(String[] args) throws Exception {
        Map<String, String> sql = QueryLoader.instance().load("/queries.properties");
        QueryRunner run = new QueryRunner();
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:staff")) {
            run.execute(connection, sql.get("create"));
            run.batch(connection, sql.get("insert"), new Object[][] {{"Ada", 120.5, "ENGINEER"}, {"Bob", 90.0, "MANAGER"}});

            Employee ada = run.query(connection, sql.get("byName"), new BeanHandler<>(Employee.class), "Ada");
            expect(120.5, ada.getSalary());
            expect(Role.ENGINEER, ada.getRole());
            List<Employee> all = run.query(connection, "SELECT * FROM staff ORDER BY name", new BeanListHandler<>(Employee.class));
            expect(List.of("Ada", "Bob"), all.stream().map(Employee::getName).toList());
            expect(2L, run.query(connection, "SELECT COUNT(*) FROM staff", new ScalarHandler<Long>()));
            DecoyPayslip decoy = new DecoyPayslip();
            decoy.add(ada.getName());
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
