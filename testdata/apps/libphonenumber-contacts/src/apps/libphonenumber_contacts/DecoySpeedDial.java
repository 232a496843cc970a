package apps.libphonenumber_contacts;

import java.util.ArrayList;
import java.util.List;

public class DecoySpeedDial {
    private final List<String> entries = new ArrayList<>();

    public void add(String entry) { entries.add(entry); }
    public List<String> getEntries() { return entries; }
}
