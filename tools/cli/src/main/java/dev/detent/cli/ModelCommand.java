package dev.detent.cli;

import dev.detent.assets.Assets;
import dev.detent.assets.Clip;
import dev.detent.assets.Lease;
import dev.detent.assets.Model;
import dev.detent.assets.ModelNode;
import dev.detent.engine.Engine;
import dev.detent.json.JsonWriter;
import dev.detent.plugin.Data;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code detent model}: lists the names that a scene can use from a model. */
@Command(name = "model", description = "Lists the clips and the nodes of a model.")
final class ModelCommand implements Callable<Integer> {
    /** Deeper nodes are indented no further, so that a long chain does not make a huge listing. */
    private static final int MAX_INDENT = 40;

    @Parameters(paramLabel = "FILE", description = "A model, such as hero.glb.")
    Path file = Path.of("");

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            description = "Add a plugin jar or folder that reads the file's format; repeatable.")
    List<Path> paths = new ArrayList<>();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec command;

    @Override
    public Integer call() {
        Engine.Builder builder =
                Engine.builder().workers(0).onWarning(command.commandLine().getErr()::println);
        paths.forEach(builder::pluginPath);
        try (Engine engine = builder.build();
                Lease<Model> model = engine.service(Assets.class).acquireAnimations(file)) {
            command.commandLine().getOut().append(describe(model.get())).flush();
        }
        return 0;
    }

    private static String describe(Model model) {
        StringBuilder text = new StringBuilder("Clips: " + model.clips().size() + "\n");
        for (int i = 0; i < model.clips().size(); i++) {
            Clip clip = model.clips().get(i);
            text.append(String.format(Locale.ROOT, "%4d %8.3f s  %s\n", i, clip.duration(), shown(clip.name())));
        }
        text.append("Nodes: ").append(model.nodes().size()).append('\n');
        appendTree(model.nodes(), text);
        return text.toString();
    }

    private static void appendTree(List<ModelNode> nodes, StringBuilder text) {
        Map<Integer, List<Integer>> children = IntStream.range(0, nodes.size())
                .boxed()
                .collect(Collectors.groupingBy(node -> nodes.get(node).parent()));
        int[] depths = new int[nodes.size()];
        Deque<Integer> waiting = new ArrayDeque<>(children.getOrDefault(-1, List.of()));
        while (!waiting.isEmpty()) {
            int node = waiting.pop();
            int parent = nodes.get(node).parent();
            depths[node] = parent < 0 ? 1 : Math.min(MAX_INDENT, depths[parent] + 1);
            text.append("  ".repeat(depths[node]))
                    .append(shown(nodes.get(node).name()))
                    .append('\n');
            List<Integer> below = children.getOrDefault(node, List.of());
            for (int i = below.size() - 1; i >= 0; i--) {
                waiting.push(below.get(i));
            }
        }
    }

    /** As a scene would write it, which also keeps control characters off the terminal. */
    private static String shown(String name) {
        return name.isEmpty() ? "(no name)" : JsonWriter.line(Data.of(name));
    }
}
