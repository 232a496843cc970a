package org.graalvm.nativeimage.hosted;

/** A stand-in to compile against. The tests leave it off the class path, as builds do with the real one. */
public final class RuntimeProxyCreation {
    public static void register(Class<?>... interfaces) {}
}
