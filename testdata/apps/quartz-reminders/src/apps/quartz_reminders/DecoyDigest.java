package apps.quartz_reminders;

public class DecoyDigest {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
