// Stores accounts and their orders with ORMLite.
package apps.ormlite_accounts;

import com.j256.ormlite.dao.Dao;
import com.j256.ormlite.dao.DaoManager;
import com.j256.ormlite.dao.ForeignCollection;
import com.j256.ormlite.field.DatabaseField;
import com.j256.ormlite.field.ForeignCollectionField;
import com.j256.ormlite.jdbc.JdbcConnectionSource;
import com.j256.ormlite.support.ConnectionSource;
import com.j256.ormlite.table.DatabaseTable;
import com.j256.ormlite.table.TableUtils;
import java.util.Objects;

public class Main {
    public enum Status { OPEN, PAID }

    @DatabaseTable(tableName = "accounts")
    public static class Account {
        @DatabaseField(generatedId = true) private int id;
        @DatabaseField(canBeNull = false) private String name;
        @ForeignCollectionField(eager = true) private ForeignCollection<Order> orders;
    }

    @DatabaseTable(tableName = "orders")
    public static class Order {
        @DatabaseField(generatedId = true) private int id;
        @DatabaseField(foreign = true, foreignAutoRefresh = true) private Account account;
        @DatabaseField private Status status;
        @DatabaseField private double amount;
    }

    public static void main(String[] args) throws Exception {
        try (ConnectionSource source = new JdbcConnectionSource("jdbc:h2:mem:accounts")) {
            Dao<Account, Integer> accounts = DaoManager.createDao(source, Account.class);
            Dao<Order, Integer> orders = DaoManager.createDao(source, Order.class);
            TableUtils.createTable(source, Account.class);
            TableUtils.createTable(source, Order.class);

            Account jim = new Account();
            jim.name = "Jim";
            accounts.create(jim);
            Order order = new Order();
            order.account = jim;
            order.status = Status.PAID;
            order.amount = 12.5;
            orders.create(order);

            expect(1, accounts.queryForId(jim.id).orders.size());
            Order paid = orders.queryBuilder().where().eq("status", Status.PAID).queryForFirst();
            expect(12.5, paid.amount);
            expect("Jim", paid.account.name);
            DecoyStatement decoy = new DecoyStatement();
            decoy.setLast(paid.account.name);
            expect(false, decoy.getLast().isEmpty());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
