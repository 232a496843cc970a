package apps.digester_courses;

public class DecoyTimetable {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
