// Fills beans from a submitted form and copies them with Commons BeanUtils.
package apps.beanutils_forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.beanutils.BeanComparator;
import org.apache.commons.beanutils.BeanUtils;
import org.apache.commons.beanutils.PropertyUtils;

public class Main {
    public static class Address {
        private String city;

        public String getCity() { return city; }
        public void setCity(String city) { this.city = city; }
    }

    public static class Member {
        private final Address address = new Address();
        private String name;
        private int age;

        public Address getAddress() { return address; }
        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
        public int getAge() { return age; }
        public void setAge(int age) { this.age = age; }
        public List<String> getRoles() { return List.of("reader", "editor"); }
    }

    public static class Badge {
        private String name;
        private String age;

        public void setName(String name) { this.name = name; }
        public void setAge(String age) { this.age = age; }
    }

    public static void main(String[] args) throws Exception {
        Member ada = new Member();
        BeanUtils.populate(ada, Map.of("name", "Ada", "age", "36", "address.city", "London"));
        expect(36, ada.getAge());
        expect("London", PropertyUtils.getNestedProperty(ada, "address.city"));
        expect("editor", BeanUtils.getProperty(ada, "roles[1]"));

        Badge badge = new Badge();
        BeanUtils.copyProperties(badge, ada);
        expect("Ada 36", badge.name + " " + badge.age);

        Member younger = (Member) BeanUtils.cloneBean(ada);
        PropertyUtils.setSimpleProperty(younger, "age", 20);
        List<Member> members = new ArrayList<>(List.of(ada, younger));
        members.sort(new BeanComparator<>("age"));
        expect(20, members.get(0).getAge());
        DecoySession decoy = new DecoySession();
        decoy.setLast(badge.name);
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
