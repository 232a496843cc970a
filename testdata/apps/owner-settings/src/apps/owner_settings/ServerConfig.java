package apps.owner_settings;

import java.io.File;
import java.time.Duration;
import java.util.List;
import org.aeonbits.owner.Config;

public interface ServerConfig extends Config {
    @Key("server.http.port") int port();
    String name();
    @DefaultValue("42") int maxThreads();
    Main.Mode mode();
    List<String> languages();
    @DefaultValue("logs/${name}.log") File logFile();
    @ConverterClass(Main.Seconds.class) Duration timeout();
    @DefaultValue("Welcome, %s!") String greeting(String user);
}
