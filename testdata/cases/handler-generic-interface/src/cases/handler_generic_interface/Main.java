// The message class is read from the type argument of the interface that a handler implements.
package cases.handler_generic_interface;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

public final class Main {
    interface Handler<M> {
        String handle(M message);
    }

    record Greeting(String text) {}

    record DecoyMessage(String text) {}

    static class Greeter implements Handler<Greeting> {
        @Override
        public String handle(Greeting message) {
            return message.text() + "!";
        }
    }

    @SuppressWarnings("unchecked")
    static <M> String deliver(Handler<M> handler, String body) throws ReflectiveOperationException {
        for (Type candidate : handler.getClass().getGenericInterfaces()) {
            if (candidate instanceof ParameterizedType generic && generic.getRawType() == Handler.class) {
                Class<M> message = (Class<M>) generic.getActualTypeArguments()[0];
                return handler.handle(message.getDeclaredConstructor(String.class).newInstance(body));
            }
        }
        throw new IllegalArgumentException("raw handler");
    }

    public static void main(String[] args) throws Exception {
        check(deliver(new Greeter(), "hi").equals("hi!"), "reply");
        check(new DecoyMessage("x").text().equals("x"), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
