package dev.detent.packager;

import dev.detent.packager.api.ApiModule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The archive's list of libraries and their licences, from the table that {@code detent link} uses for images. */
final class ThirdPartyList {
    static final String TABLE = "tools/cli/src/main/resources/dev/detent/cli/link/image/licences.txt";

    private ThirdPartyList() {}

    /** Each row of the table is a module's name, a space, and one third-party work in it with its licence. */
    static byte[] list(Path table, List<Path> jars) throws IOException {
        List<String> rows = Files.readAllLines(table);
        StringBuilder list = new StringBuilder("""
                Third-party software in the lib folder. The natives come under the entry of their binding, and a jar
                keeps the licence files that it came with.
                """);
        for (Path jar : jars) {
            String module = ApiModule.of(jar).name() + " ";
            List<String> works =
                    rows.stream().filter(row -> row.startsWith(module)).toList();
            if (!works.isEmpty()) {
                list.append('\n').append(String.valueOf(jar.getFileName())).append('\n');
                works.forEach(row ->
                        list.append("  ").append(row.substring(module.length())).append('\n'));
            } else if (!module.startsWith("dev.detent.")) {
                throw new IOException("add the licence of " + module + "to " + table);
            }
        }
        return list.toString().getBytes(StandardCharsets.UTF_8);
    }
}
