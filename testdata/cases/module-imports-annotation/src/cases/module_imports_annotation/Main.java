// A class-level annotation lists other module classes, which are followed recursively and instantiated.
package cases.module_imports_annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;

public final class Main {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Imports {
        Class<?>[] value();
    }

    @Imports({Web.class, Storage.class})
    record App() {}

    @Imports(Security.class)
    record Web() {}

    record Storage() {}

    record Security() {}

    record DecoyModule() {}

    static void install(Class<?> module, List<Object> into) throws ReflectiveOperationException {
        Imports imports = module.getAnnotation(Imports.class);
        if (imports != null) {
            for (Class<?> imported : imports.value()) {
                install(imported, into);
            }
        }
        into.add(module.getDeclaredConstructor().newInstance());
    }

    public static void main(String[] args) throws Exception {
        List<Object> modules = new ArrayList<>();
        install(App.class, modules);
        check(modules.toString().equals("[Security[], Web[], Storage[], App[]]"), "order " + modules);
        check(!modules.contains(new DecoyModule()), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
