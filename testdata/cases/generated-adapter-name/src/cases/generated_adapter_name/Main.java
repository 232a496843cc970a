// A model's binary name has its dollar signs replaced and a suffix added to find its generated adapter.
package cases.generated_adapter_name;

public final class Main {
    static class Profile {}

    static class Badge {}

    static Object adapterFor(Class<?> model) throws ReflectiveOperationException {
        String name = model.getName().replace("$", "_") + "JsonAdapter";
        return Class.forName(name, true, model.getClassLoader()).getDeclaredConstructor(boolean.class).newInstance(true);
    }

    public static void main(String[] args) throws Exception {
        check(adapterFor(Profile.class).toString().endsWith("ProfileJsonAdapter[lenient=true]"), "profile");
        check(adapterFor(new Badge().getClass()).toString().endsWith("BadgeJsonAdapter[lenient=true]"), "badge");
        check(new DecoyJsonAdapter(true).lenient(), "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}

record Main_ProfileJsonAdapter(boolean lenient) {}

record Main_BadgeJsonAdapter(boolean lenient) {}

record DecoyJsonAdapter(boolean lenient) {}
