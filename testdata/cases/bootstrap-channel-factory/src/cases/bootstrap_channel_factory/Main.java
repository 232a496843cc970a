// A self-typed builder wraps a class in a factory that looks up its constructor once and calls it later.
package cases.bootstrap_channel_factory;

import java.lang.reflect.Constructor;
import java.util.Objects;
import java.util.concurrent.Callable;

public final class Main {
    interface Channel {}

    public static class StreamChannel implements Channel {}

    public static class DecoyChannel implements Channel {}

    static final class ReflectiveFactory<T> implements Callable<T> {
        private final Constructor<? extends T> constructor;

        ReflectiveFactory(Class<? extends T> type) throws NoSuchMethodException {
            constructor = Objects.requireNonNull(type, "type").getConstructor();
        }

        @Override
        public T call() throws ReflectiveOperationException {
            return constructor.newInstance();
        }
    }

    static class Bootstrap<B extends Bootstrap<B>> {
        volatile Callable<? extends Channel> factory = DecoyChannel::new;

        @SuppressWarnings("unchecked")
        B channel(Class<? extends Channel> type) throws NoSuchMethodException {
            factory = new ReflectiveFactory<>(type);
            return (B) this;
        }
    }

    static final class ClientBootstrap extends Bootstrap<ClientBootstrap> {
        Channel open() throws Exception {
            return factory.call();
        }
    }

    public static void main(String[] args) throws Exception {
        check(new ClientBootstrap().channel(StreamChannel.class).open() instanceof StreamChannel, "channel");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
