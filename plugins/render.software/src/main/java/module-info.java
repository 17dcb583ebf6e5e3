/** The pure-Java render backend. */
module dev.detent.plugin.render.software {
    requires dev.detent.render;
    requires static org.jspecify;

    provides dev.detent.render.RenderBackend with
            dev.detent.plugin.render.software.SoftwareBackend;
}
