/** ArchUnit rules for the SDK's build and for plugin authors'. */
module dev.detent.architecture {
    requires transitive com.tngtech.archunit;
    requires java.xml;
    requires static org.jspecify;

    exports dev.detent.architecture;
}
