module {{package}} {
    requires dev.detent.render;

    provides dev.detent.render.RenderBackend with
            {{package}}.RasterBackend;
}
