package apps.beanutils_forms;

public class DecoySession {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
