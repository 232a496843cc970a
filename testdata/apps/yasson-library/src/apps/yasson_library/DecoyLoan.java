package apps.yasson_library;

record DecoyLoan(String text) {
    boolean isBlank() { return text.isBlank(); }
}
