// Renders a profile page that extends a base layout with Pebble.
package apps.pebble_profile;

import io.pebbletemplates.pebble.PebbleEngine;
import io.pebbletemplates.pebble.template.PebbleTemplate;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class Main {
    public record Project(String name, int stars) {}

    public static class Location {
        public String city = "Oslo";
    }

    public static class User {
        public String getName() { return "Ada <3"; }
        public boolean isVerified() { return true; }
        public Location getLocation() { return new Location(); }
        public List<Project> getProjects() { return List.of(new Project("engine", 120), new Project("notes", 4)); }
        public String greet(String visitor) { return "Hi " + visitor; }
    }

    public static void main(String[] args) throws Exception {
        PebbleEngine engine = new PebbleEngine.Builder().strictVariables(true).newLineTrimming(false).build();
        PebbleTemplate template = engine.getTemplate("templates/profile.html");
        Map<String, Object> context = new HashMap<>();
        context.put("user", new User());
        context.put("site", "Workshop");

        StringWriter out = new StringWriter();
        template.evaluate(out, context);
        expect(List.of("<title>Workshop</title>", "<h1>Ada &lt;3 (verified), OSLO</h1>", "<p>Hi Bob</p>",
                "<li>1. Engine popular</li>", "<li>2. Notes new</li>", "<footer>2 projects</footer>"),
                out.toString().lines().filter(line -> !line.isBlank()).toList());
        DecoyVisitors decoy = new DecoyVisitors();
        decoy.setLast(out.toString());
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
