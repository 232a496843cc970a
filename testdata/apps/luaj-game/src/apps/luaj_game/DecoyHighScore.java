package apps.luaj_game;

import java.util.ArrayList;
import java.util.List;

public class DecoyHighScore {
    private final List<String> entries = new ArrayList<>();

    public void add(String entry) { entries.add(entry); }
    public List<String> getEntries() { return entries; }
}
