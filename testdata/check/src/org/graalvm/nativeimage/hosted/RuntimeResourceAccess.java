package org.graalvm.nativeimage.hosted;

/** A stand-in to compile against. The tests leave it off the class path, as builds do with the real one. */
public final class RuntimeResourceAccess {
    public static void addResource(Module module, String path) {}
}
