package apps.cronutils_planner;

record DecoyCalendar(String text) {
    boolean isBlank() { return text.isBlank(); }
}
