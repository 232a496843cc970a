package apps.httpclient5_status;

public class DecoyVisitLog {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
