package dev.detent.cli.formats;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.detent.json.JsonReader;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The shipped schemas, under a validator that knows nothing of Detent. */
enum ShippedSchema {
    SCENE,
    MANIFEST,
    BINDINGS;

    private final Path file =
            StoredSampleFiles.ROOT.resolve("schemas/" + name().toLowerCase(Locale.ROOT) + ".schema.json");
    private final Schema schema = compile(file);

    Data data() {
        return JsonReader.read(file);
    }

    List<String> violations(Data document) {
        return schema.validate(JsonWriter.line(document), InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }

    private static Schema compile(Path file) {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(Files.readString(file), InputFormat.JSON);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
