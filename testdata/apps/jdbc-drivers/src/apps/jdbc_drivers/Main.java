// Three JDBC drivers, up to the point where a server of the program's own hangs up on them: driver lookup, a socket
// factory named in the URL, exceptions made by reflection, and message bundles.
package apps.jdbc_drivers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.sql.DriverManager;
import java.sql.SQLException;
import javax.net.SocketFactory;

public class Main {
    static int sockets;

    public static class CountingSockets extends SocketFactory {
        @Override public Socket createSocket() { sockets++; return new Socket(); }
        @Override public Socket createSocket(String host, int port) { throw new UnsupportedOperationException(); }
        @Override public Socket createSocket(InetAddress host, int port) { throw new UnsupportedOperationException(); }
        @Override public Socket createSocket(String host, int port, InetAddress from, int fromPort) { throw new UnsupportedOperationException(); }
        @Override public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort) { throw new UnsupportedOperationException(); }
    }

    static class DecoyPool { int size; }

    public static void main(String[] args) throws Exception {
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            new Thread(() -> hangUp(server)).start();
            String address = "://127.0.0.1:" + server.getLocalPort() + "/shop?user=clerk";
            String factory = "&socketFactory=apps.jdbc_drivers.Main$CountingSockets";
            expect("08001", failure("jdbc:postgresql" + address + factory + "&sslmode=disable").getSQLState());
            expect("08000", failure("jdbc:mariadb" + address + factory).getSQLState());
            expect(true, failure("jdbc:mysql" + address).getMessage().startsWith("Communications link failure"));
        }
        expect(2, sockets);
        expect(1, ++new DecoyPool().size);
        System.out.println("ok");
    }

    static void hangUp(ServerSocket server) {
        try {
            while (true) server.accept().close();
        } catch (IOException closed) {
            // The program is done.
        }
    }

    static SQLException failure(String url) {
        try (var connection = DriverManager.getConnection(url)) {
            throw new AssertionError("connected: " + connection);
        } catch (SQLException e) {
            return e;
        }
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
