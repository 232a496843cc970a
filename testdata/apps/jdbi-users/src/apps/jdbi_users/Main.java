// Stores and queries users with Jdbi's fluent and declarative APIs.
package apps.jdbi_users;

import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.locator.ClasspathSqlLocator;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.sqlobject.SqlObjectPlugin;
import org.jdbi.v3.sqlobject.config.RegisterBeanMapper;
import org.jdbi.v3.sqlobject.customizer.Bind;
import org.jdbi.v3.sqlobject.customizer.BindBean;
import org.jdbi.v3.sqlobject.statement.SqlQuery;
import org.jdbi.v3.sqlobject.statement.SqlUpdate;

public class Main {
    public static class User {
        private int id;
        private String name;

        public int getId() { return id; }
        public void setId(int id) { this.id = id; }
        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
    }

    public record Summary(int total, String firstName) {}

    public interface UserDao {
        @SqlUpdate("INSERT INTO users (id, name) VALUES (:id, :name)")
        void insert(@BindBean User user);

        @SqlQuery("SELECT * FROM users WHERE id >= :min ORDER BY name")
        @RegisterBeanMapper(User.class)
        List<User> from(@Bind("min") int min);
    }

    public static void main(String[] args) {
        Jdbi jdbi = Jdbi.create("jdbc:h2:mem:users;DB_CLOSE_DELAY=-1").installPlugin(new SqlObjectPlugin());
        jdbi.useHandle(handle -> {
            handle.createScript(ClasspathSqlLocator.create().locate("db.schema")).execute();
            handle.execute("INSERT INTO users (id, name) VALUES (?, ?)", 1, "Bob");
        });

        User alice = new User();
        alice.setId(2);
        alice.setName("Alice");
        UserDao dao = jdbi.onDemand(UserDao.class);
        dao.insert(alice);
        expect(List.of("Alice", "Bob"), dao.from(1).stream().map(User::getName).toList());

        Summary summary = jdbi.withHandle(handle -> handle.createQuery("SELECT COUNT(*) total, MIN(name) first_name FROM users")
                .map(ConstructorMapper.of(Summary.class)).one());
        expect(new Summary(2, "Alice"), summary);
        expect(false, new DecoyAudit(summary.firstName()).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
