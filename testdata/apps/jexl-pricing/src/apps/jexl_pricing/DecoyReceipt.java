package apps.jexl_pricing;

public class DecoyReceipt {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
