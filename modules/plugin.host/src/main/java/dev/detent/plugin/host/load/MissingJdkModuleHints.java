package dev.detent.plugin.host.load;

import java.util.List;
import java.util.Optional;

/** Tells a user which JDK module a linked runtime lacks. That runtime cannot know, so this has a table of packages. */
final class MissingJdkModuleHints {
    /** Each line has a module's name, which is also a package prefix, and then its other package prefixes. */
    private static final String PACKAGES_BY_MODULE = """
            java.compiler javax.tools javax.lang.model javax.annotation.processing
            java.datatransfer java.awt.datatransfer
            java.desktop java.awt java.beans javax.accessibility javax.imageio javax.print javax.sound javax.swing
            java.instrument java.lang.instrument
            java.logging java.util.logging
            java.management java.lang.management javax.management
            java.naming javax.naming
            java.net.http
            java.prefs java.util.prefs
            java.rmi javax.rmi.ssl
            java.scripting javax.script
            java.security.jgss javax.security.auth.kerberos org.ietf.jgss
            java.security.sasl javax.security.sasl
            java.smartcardio javax.smartcardio
            java.sql.rowset javax.sql.rowset
            java.sql javax.sql
            java.transaction.xa javax.transaction.xa
            java.xml.crypto javax.xml.crypto
            java.xml javax.xml org.w3c.dom org.xml.sax
            jdk.httpserver com.sun.net.httpserver
            jdk.incubator.vector
            jdk.jfr
            jdk.management com.sun.management
            jdk.net
            jdk.unsupported sun.misc sun.reflect
            """;

    private MissingJdkModuleHints() {}

    /** What to add to a sentence that ends in the name of a missing module. */
    static String forModule(String module) {
        return ", which this Java runtime lacks: list it under \"jdkModules\" in the manifest and link again, or start"
                + " a whole JDK with --add-modules " + module;
    }

    /** What to add to the name of a class that was not found; empty unless its module is missing. */
    static Optional<String> forClass(String className) {
        return PACKAGES_BY_MODULE
                .lines()
                .map(line -> List.of(line.split(" ")))
                .filter(prefixes -> prefixes.stream().anyMatch(prefix -> className.startsWith(prefix + ".")))
                .map(prefixes -> prefixes.get(0))
                .findFirst()
                .filter(module -> ModuleLayer.boot().findModule(module).isEmpty())
                .map(module -> " is in the module " + module + forModule(module));
    }
}
