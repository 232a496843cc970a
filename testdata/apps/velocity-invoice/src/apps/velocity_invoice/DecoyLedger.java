package apps.velocity_invoice;

import java.util.ArrayList;
import java.util.List;

public class DecoyLedger {
    private final List<String> entries = new ArrayList<>();

    public void add(String entry) { entries.add(entry); }
    public List<String> getEntries() { return entries; }
}
