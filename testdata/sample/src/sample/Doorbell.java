package sample;

public interface Doorbell {
    String ring();
}
