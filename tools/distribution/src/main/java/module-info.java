/** Code that the packager and the command line both need to lay out an SDK, a project or a runtime image. */
module dev.detent.distribution {
    requires static org.jspecify;

    exports dev.detent.distribution to
            dev.detent.cli;
}
