// XML factories that are named in a call and in a system property.
package apps.jdk_xml;

import javax.xml.parsers.*;

public class Main {
    public static class Parsers extends SAXParserFactory {
        @Override public SAXParser newSAXParser() { return null; }
        @Override public void setFeature(String name, boolean value) {}
        @Override public boolean getFeature(String name) { return true; }
    }

    public static class Builders extends DocumentBuilderFactory {
        @Override public DocumentBuilder newDocumentBuilder() { return null; }
        @Override public void setAttribute(String name, Object value) {}
        @Override public Object getAttribute(String name) { return "own"; }
        @Override public void setFeature(String name, boolean value) {}
        @Override public boolean getFeature(String name) { return false; }
    }

    public static class DecoyReader { int lines; }

    public static void main(String[] args) throws Exception {
        expect(true, SAXParserFactory.newInstance("apps.jdk_xml.Main$Parsers", null).getFeature("any"));
        System.setProperty("javax.xml.parsers.DocumentBuilderFactory", "apps.jdk_xml.Main$Builders");
        expect("own", DocumentBuilderFactory.newInstance().getAttribute("any"));
        expect(1, ++new DecoyReader().lines);
        System.out.println("ok");
    }

    static void expect(Object want, Object got) {
        if (!java.util.Objects.equals(want, got)) throw new AssertionError("expected " + want + ", got " + got);
    }
}
