package org.plugins;

import java.util.ServiceLoader;

public class Plugins {
    public interface Codec {
        void open() throws Exception;
    }

    public interface Unasked {
        void open() throws Exception;
    }

    public static class Provider implements Codec {
        public void open() throws Exception { Class.forName("org.plugins.ForProvider"); }
    }

    public static class UnaskedProvider implements Unasked {
        public void open() throws Exception { Class.forName("org.plugins.ForUnaskedProvider"); }
    }

    public static class NeverMade implements Codec {
        public void open() throws Exception { Class.forName("org.plugins.ForNeverMade"); }
    }

    public static void start() throws Exception {
        Class.forName("org.plugins.Engine").getDeclaredConstructor().newInstance();
        for (Codec codec : ServiceLoader.load(Codec.class)) {
            codec.open();
        }
    }

    public static void uncalled() throws Exception {
        Class.forName("org.plugins.ForUncalled");
    }
}

class Engine {
    Engine() throws Exception { Class.forName("org.plugins.ForEngine"); }
}

class ForEngine {}

class ForProvider {}

class ForUnaskedProvider {}

class ForNeverMade {}

class ForUncalled {}
