// A base class copies itself through the copy constructor of whatever subclass it really is.
package cases.copy_constructor_of_this;

public final class Main {
    abstract static class Shape {
        Shape copy() throws ReflectiveOperationException {
            Class<? extends Shape> self = getClass();
            return self.getDeclaredConstructor(self).newInstance(this);
        }
    }

    static class Circle extends Shape {
        int radius = 1;

        Circle() {}

        Circle(Circle other) {
            radius = other.radius;
        }
    }

    static class DecoyPoint {
        DecoyPoint() {}

        DecoyPoint(DecoyPoint other) {}
    }

    public static void main(String[] args) throws Exception {
        Circle circle = new Circle();
        circle.radius = 4;
        Circle copy = (Circle) circle.copy();
        check(copy != circle && copy.radius == 4, "copy");
        check(new DecoyPoint(new DecoyPoint()) != null, "direct construction");
    }

    private static void check(boolean ok, String what) {
        if (!ok) {
            throw new IllegalStateException(what);
        }
    }
}
