package apps.args4j_backup;

record DecoyProgress(String text) {
    boolean isBlank() { return text.isBlank(); }
}
