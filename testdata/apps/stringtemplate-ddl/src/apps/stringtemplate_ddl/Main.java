// Generates SQL table definitions from a model with StringTemplate 4.
package apps.stringtemplate_ddl;

import java.util.List;
import java.util.Objects;
import org.stringtemplate.v4.ST;
import org.stringtemplate.v4.STGroup;
import org.stringtemplate.v4.STGroupFile;
import org.stringtemplate.v4.StringRenderer;

public class Main {
    public static class Column {
        public final String name;
        private final String type;
        private final boolean required;

        Column(String name, String type, boolean required) {
            this.name = name;
            this.type = type;
            this.required = required;
        }

        public String getType() { return type; }
        public boolean isRequired() { return required; }
    }

    public static class Table {
        public String getName() { return "person"; }
        public List<Column> getColumns() { return List.of(new Column("id", "int", true), new Column("nick", "string", false)); }
    }

    public static void main(String[] args) {
        ST hello = new ST("Hello, <name>!");
        hello.add("name", "World");
        expect("Hello, World!", hello.render());

        STGroup group = new STGroupFile("templates/sql.stg");
        group.registerRenderer(String.class, new StringRenderer());
        ST create = group.getInstanceOf("create");
        create.add("table", new Table());
        String sql = create.render();
        expect("CREATE TABLE PERSON (id INTEGER NOT NULL, nick TEXT);", sql);
        expect(false, new DecoyMigration(sql).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
