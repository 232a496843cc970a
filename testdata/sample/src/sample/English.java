package sample;

@Reflect
public final class English {
    public String greet(String name) {
        return "Hello, " + name;
    }
}
