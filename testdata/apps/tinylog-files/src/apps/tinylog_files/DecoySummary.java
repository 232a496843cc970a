package apps.tinylog_files;

public class DecoySummary {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
