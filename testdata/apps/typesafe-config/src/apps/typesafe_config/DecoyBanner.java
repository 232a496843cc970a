package apps.typesafe_config;

record DecoyBanner(String text) {
    boolean isBlank() { return text.isBlank(); }
}
