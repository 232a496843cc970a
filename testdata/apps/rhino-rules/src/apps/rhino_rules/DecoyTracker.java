package apps.rhino_rules;

record DecoyTracker(String text) {
    boolean isBlank() { return text.isBlank(); }
}
