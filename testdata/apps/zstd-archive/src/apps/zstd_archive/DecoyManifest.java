package apps.zstd_archive;

import java.util.ArrayList;
import java.util.List;

public class DecoyManifest {
    private final List<String> entries = new ArrayList<>();

    public void add(String entry) { entries.add(entry); }
    public List<String> getEntries() { return entries; }
}
