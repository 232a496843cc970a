package org.graalvm.nativeimage.hosted;

/** A stand-in to compile against. The tests leave it off the class path, as builds do with the real one. */
public final class RuntimeReflection {
    public static void register(Class<?>... classes) {}

    public static void register(java.lang.reflect.Executable... methods) {}

    public static void register(java.lang.reflect.Field... fields) {}

    public static void registerForReflectiveInstantiation(Class<?>... classes) {}
}
