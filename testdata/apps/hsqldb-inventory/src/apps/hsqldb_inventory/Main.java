// Keeps an inventory in an embedded HyperSQL file database.
package apps.hsqldb_inventory;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;

public class Main {
    private static final String URL = "jdbc:hsqldb:file:data/inventory;shutdown=true";

    public static void main(String[] args) throws Exception {
        try (Connection connection = DriverManager.getConnection(URL, "SA", ""); Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE item (name VARCHAR(30) PRIMARY KEY, stock INT)");
            connection.setAutoCommit(false);
            try (PreparedStatement insert = connection.prepareStatement("INSERT INTO item VALUES (?, ?)")) {
                for (String name : new String[] {"bolt", "washer"}) {
                    insert.setString(1, name);
                    insert.setInt(2, name.length() * 10);
                    insert.addBatch();
                }
                insert.executeBatch();
            }
            connection.commit();
            try {
                statement.execute("INSERT INTO item VALUES ('bolt', 1)");
                throw new IllegalStateException("the duplicate was accepted");
            } catch (SQLException e) {
                expect(true, e.getMessage().contains("unique constraint"));
            }
            connection.rollback();
        }
        try (Connection connection = DriverManager.getConnection(URL, "SA", "");
                ResultSet totals = connection.createStatement().executeQuery("SELECT SUM(stock), UPPER(MAX(name)) FROM item");
                ResultSet tables = connection.getMetaData().getTables(null, "PUBLIC", "%", null)) {
            expect(true, totals.next() && tables.next());
            expect(100, totals.getInt(1));
            expect("WASHER", totals.getString(2));
            expect("ITEM", tables.getString("TABLE_NAME"));
            expect(false, new DecoyReorder(totals.getString(2)).isBlank());
        }
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
