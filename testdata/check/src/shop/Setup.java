package shop;

import org.graalvm.nativeimage.hosted.*;

/** Registers all that Main needs. Its own lookups, and those of its helper, run while the image is built. */
public class Setup implements Feature {
    public void beforeAnalysis(BeforeAnalysisAccess access) {
        Class<?> till = access.findClassByName("shop.Till");
        RuntimeReflection.register(till);
        RuntimeReflection.registerForReflectiveInstantiation(till);
        members(till);
        RuntimeResourceAccess.addResource(Setup.class.getModule(), "shop/prices.txt");
        RuntimeProxyCreation.register(Bell.class);
        Lookups.find("shop.Setup");
    }

    private void members(Class<?> type) {
        RuntimeReflection.register(type.getDeclaredMethods());
        for (var field : type.getDeclaredFields()) {
            RuntimeReflection.register(field);
        }
    }
}

class Lookups {
    static void find(String name) {
        try {
            Lookups.class.getClassLoader().loadClass(name).getDeclaredMethods();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
