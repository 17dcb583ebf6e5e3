package acme.rise.api;

public interface Altimeter {
    int speed();
}
