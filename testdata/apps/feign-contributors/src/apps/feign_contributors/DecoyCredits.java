package apps.feign_contributors;

record DecoyCredits(String text) {
    boolean isBlank() { return text.isBlank(); }
}
