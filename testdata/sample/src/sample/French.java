package sample;

@Reflect
public final class French {
    public String greet(String name) {
        return "Bonjour, " + name;
    }
}
