package apps.univocity_products;

record DecoyShelf(String text) {
    boolean isBlank() { return text.isBlank(); }
}
