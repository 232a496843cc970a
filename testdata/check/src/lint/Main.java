package lint;

/** The program that the metadata, Features and substitutions of the lint tests are about. It needs no metadata. */
public class Main {
    public static void main(String[] args) {
        System.out.println(new Engine().run(args.length));
    }
}

class Machine {
    void start() {}
}

class Engine extends Machine {
    static int count;
    int speed;

    String run(int times) { return "original " + (times + speed + count); }

    static final class Part {
        void turn() {}
    }
}
