// java.beans: a round trip through XMLEncoder and XMLDecoder, a document among the resources, Statement and Expression.
package apps.jdk_beans;

import java.beans.Expression;
import java.beans.Statement;
import java.beans.XMLDecoder;
import java.beans.XMLEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

public class Main {
    public static class Window {
        private String title;
        private Size size;
        public String getTitle() { return title; }
        public void setTitle(String title) { this.title = title; }
        public Size getSize() { return size; }
        public void setSize(Size size) { this.size = size; }
    }

    public static class Size {
        private int width;
        public int getWidth() { return width; }
        public void setWidth(int width) { this.width = width; }
    }

    public static class Theme {
        private String name;
        public void setName(String name) { this.name = name; }
    }

    public static class Counter {
        private int count;
        public void add(int amount) { count += amount; }
    }

    public static class Dice {
        public int roll() { return 4; }
    }

    public static class DecoyCursor { int blinks; }

    public static void main(String[] args) throws Exception {
        Window window = new Window();
        window.setTitle("notes");
        window.setSize(new Size());
        window.getSize().setWidth(640);
        var bytes = new ByteArrayOutputStream();
        try (XMLEncoder encoder = new XMLEncoder(bytes)) {
            encoder.writeObject(window);
        }
        try (XMLDecoder decoder = new XMLDecoder(new ByteArrayInputStream(bytes.toByteArray()))) {
            expect(640, ((Window) decoder.readObject()).getSize().getWidth());
        }
        try (XMLDecoder decoder = new XMLDecoder(Main.class.getResourceAsStream("/theme.xml"))) {
            expect("dusk", ((Theme) decoder.readObject()).name);
        }
        Counter counter = new Counter();
        new Statement(counter, "add", new Object[] {3}).execute();
        expect(3, counter.count);
        expect(4, new Expression(new Dice(), "roll", null).getValue());
        expect(1, ++new DecoyCursor().blinks);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
