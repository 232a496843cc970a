package apps.jdbi_users;

record DecoyAudit(String text) {
    boolean isBlank() { return text.isBlank(); }
}
