package apps.handlebars_blog;

public class DecoyFeed {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
