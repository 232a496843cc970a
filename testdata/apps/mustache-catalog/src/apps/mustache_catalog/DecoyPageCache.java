package apps.mustache_catalog;

record DecoyPageCache(String text) {
    boolean isBlank() { return text.isBlank(); }
}
