// Writes an address book to XML with XStream and reads one from the class path.
package apps.xstream_contacts;

import com.thoughtworks.xstream.XStream;
import com.thoughtworks.xstream.annotations.XStreamAlias;
import com.thoughtworks.xstream.annotations.XStreamAsAttribute;
import com.thoughtworks.xstream.annotations.XStreamImplicit;
import com.thoughtworks.xstream.io.xml.DomDriver;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public class Main {
    enum Kind { HOME, WORK }

    static class PhoneNumber {
        private Kind kind;
        private String number;

        PhoneNumber(Kind kind, String number) {
            this.kind = kind;
            this.number = number;
        }
    }

    @XStreamAlias("person")
    static class Person {
        @XStreamAsAttribute private int id;
        @XStreamAlias("full-name") private String name;
        @XStreamImplicit private List<PhoneNumber> phones = new ArrayList<>();
    }

    public static void main(String[] args) throws Exception {
        XStream xstream = new XStream(new DomDriver());
        xstream.allowTypes(new Class<?>[] {Person.class, PhoneNumber.class});
        xstream.processAnnotations(Person.class);
        xstream.alias("phone", PhoneNumber.class);

        Person joe;
        try (InputStream in = Main.class.getResourceAsStream("/joe.xml")) {
            joe = (Person) xstream.fromXML(in);
        }
        expect(7, joe.id);
        expect("Joe Walnes", joe.name);
        expect(Kind.HOME, joe.phones.get(0).kind);

        joe.phones.add(new PhoneNumber(Kind.WORK, "555-0199"));
        String xml = xstream.toXML(joe);
        expect(true, xml.startsWith("<person id=\"7\">"));
        expect("555-0199", ((Person) xstream.fromXML(xml)).phones.get(1).number);
        expect(false, new DecoyCallLog(joe.name).isBlank());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
