package apps.jasypt_secrets;

record DecoyLoginTrail(String text) {
    boolean isBlank() { return text.isBlank(); }
}
