package acme.noise;

public final class Noise {
    public static String version() {
        return "noise-1";
    }
}
