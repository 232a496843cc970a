package apps.ormlite_accounts;

public class DecoyStatement {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
