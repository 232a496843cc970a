package apps.moshi_blackjack;

public class DecoyScoreboard {
    private String last = "";

    public String getLast() { return last; }
    public void setLast(String last) { this.last = last; }
}
