package org.graalvm.nativeimage.hosted;

import java.util.List;

/** A stand-in to compile against. The tests leave it off the class path, as builds do with the real one. */
public interface Feature {
    interface BeforeAnalysisAccess {
        Class<?> findClassByName(String name);
    }

    default List<Class<? extends Feature>> getRequiredFeatures() { return List.of(); }

    default void beforeAnalysis(BeforeAnalysisAccess access) {}
}
