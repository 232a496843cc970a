package apps.hsqldb_inventory;

record DecoyReorder(String text) {
    boolean isBlank() { return text.isBlank(); }
}
