package apps.stringtemplate_ddl;

record DecoyMigration(String text) {
    boolean isBlank() { return text.isBlank(); }
}
