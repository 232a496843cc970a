package apps.xstream_contacts;

record DecoyCallLog(String text) {
    boolean isBlank() { return text.isBlank(); }
}
