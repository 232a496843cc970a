// Reads a cluster description with Simple XML and writes it back.
package apps.simplexml_servers;

import java.io.InputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.simpleframework.xml.Attribute;
import org.simpleframework.xml.Element;
import org.simpleframework.xml.ElementList;
import org.simpleframework.xml.ElementMap;
import org.simpleframework.xml.Root;
import org.simpleframework.xml.Serializer;
import org.simpleframework.xml.core.Commit;
import org.simpleframework.xml.core.Persister;

public class Main {
    public enum Role { PRIMARY, REPLICA }

    @Root(name = "server")
    public static class Server {
        @Attribute private final int port;
        @Element private final String host;
        @Element(required = false) private Role role = Role.REPLICA;

        public Server(@Attribute(name = "port") int port, @Element(name = "host") String host) {
            this.port = port;
            this.host = host;
        }
    }

    @Root(name = "cluster")
    public static class Cluster {
        @Attribute private String name;
        @ElementList private List<Server> servers;
        @ElementMap(entry = "property", key = "key", attribute = true, inline = true) private Map<String, String> properties;
        private int size;

        @Commit
        public void count() { size = servers.size(); }
    }

    public static void main(String[] args) throws Exception {
        Serializer serializer = new Persister();
        Cluster cluster;
        try (InputStream in = Main.class.getResourceAsStream("/cluster.xml")) {
            cluster = serializer.read(Cluster.class, in);
        }
        expect("east", cluster.name);
        expect(2, cluster.size);
        expect(Role.PRIMARY, cluster.servers.get(0).role);
        expect(5433, cluster.servers.get(1).port);
        expect(Map.of("ssl", "on"), cluster.properties);

        StringWriter out = new StringWriter();
        serializer.write(cluster, out);
        expect("beta", serializer.read(Cluster.class, out.toString()).servers.get(1).host);
        DecoyHealth decoy = new DecoyHealth();
        decoy.add(cluster.name);
        expect(1, decoy.getEntries().size());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
