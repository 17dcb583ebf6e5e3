/** The detent command line. */
module dev.detent.cli {
    requires dev.detent.distribution;
    requires dev.detent.engine;
    requires dev.detent.json;
    requires dev.detent.launcher;
    requires dev.detent.physics;
    requires dev.detent.plugin.host;
    requires dev.detent.render;
    requires info.picocli;
    requires java.compiler;
    requires static dev.detent.architecture;
    requires static org.jspecify;

    opens dev.detent.cli to
            info.picocli;
    opens dev.detent.cli.check to
            info.picocli;
    opens dev.detent.cli.link to
            info.picocli;
    opens dev.detent.cli.project to
            info.picocli;
    opens dev.detent.cli.schema to
            info.picocli;
}
