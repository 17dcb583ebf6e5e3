/** Courier, an example of an animated character. */
module com.example.courier {
    requires dev.detent.animation;
    requires static org.jspecify;

    provides dev.detent.plugin.Plugin with
            com.example.courier.CourierPlugin;
}
