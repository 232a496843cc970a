// A Play server among Scala libraries. It is for scanning, not for running.
package scalaweb;

import play.libs.Json;
import play.mvc.Results;
import play.routing.RoutingDsl;
import play.server.Server;

public class Main {
    public record Greeting(String name, int visits) {}

    public static void main(String[] args) {
        Server.forRouter(components -> RoutingDsl.fromComponents(components)
                .GET("/hello/:name")
                .routingTo((request, name) -> Results.ok(Json.toJson(new Greeting(name.toString(), 1))))
                .build());
    }
}
