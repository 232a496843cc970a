// Builds a school's course list from XML with Commons Digester rules.
package apps.digester_courses;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.digester3.Digester;

public class Main {
    public static class School {
        private final List<Course> courses = new ArrayList<>();
        private String name;

        public void setName(String name) { this.name = name; }
        public void addCourse(Course course) { courses.add(course); }
    }

    public static class Course {
        private final List<String> topics = new ArrayList<>();
        private String title;
        private int credits;

        public void setTitle(String title) { this.title = title; }
        public void setCredits(int credits) { this.credits = credits; }
        public void addTopic(String topic) { topics.add(topic); }
    }

    public static void main(String[] args) throws Exception {
        Digester digester = new Digester();
        digester.setValidating(false);
        digester.addObjectCreate("school", School.class);
        digester.addSetProperties("school");
        digester.addObjectCreate("school/course", Course.class);
        digester.addSetProperties("school/course");
        digester.addBeanPropertySetter("school/course/title");
        digester.addCallMethod("school/course/topic", "addTopic", 0);
        digester.addSetNext("school/course", "addCourse");

        School school;
        try (InputStream in = Main.class.getResourceAsStream("/school.xml")) {
            school = digester.parse(in);
        }
        expect("Northside", school.name);
        expect(2, school.courses.size());
        Course algebra = school.courses.get(0);
        expect("Algebra", algebra.title);
        expect(5, algebra.credits);
        expect(List.of("groups", "rings"), algebra.topics);
        DecoyTimetable decoy = new DecoyTimetable();
        decoy.setLast(algebra.title);
        expect(false, decoy.getLast().isEmpty());
        System.out.println("ok");
    }

    private static void expect(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new IllegalStateException("expected " + expected + " but got " + actual);
        }
    }
}
