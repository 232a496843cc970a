package apps.pebble_profile;

public class DecoyVisitors {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
