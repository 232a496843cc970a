package apps.joda_flights;

record DecoyBoardingPass(String text) {
    boolean isBlank() { return text.isBlank(); }
}
