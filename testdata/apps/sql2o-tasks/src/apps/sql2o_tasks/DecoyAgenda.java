package apps.sql2o_tasks;

public class DecoyAgenda {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
