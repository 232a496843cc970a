package detours;

public class Main {
    public static void main(String[] args) throws Exception {
        for (Class<?> detour : Detours.class.getDeclaredClasses()) {
            if (detour.getDeclaredMethod("run").invoke(detour.getDeclaredConstructor().newInstance()) != Target.class) {
                throw new IllegalStateException(detour + " loads another class");
            }
        }
    }
}
