package apps.lz4_blocks;

record DecoyUploadQueue(String text) {
    boolean isBlank() { return text.isBlank(); }
}
