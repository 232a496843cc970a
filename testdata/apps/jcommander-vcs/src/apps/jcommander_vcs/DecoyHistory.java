package apps.jcommander_vcs;

public class DecoyHistory {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
