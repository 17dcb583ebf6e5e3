package dev.detent.state.lambda;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The methods that a compiler has made of one class's lambdas, each with a checksum of its code. The checksum leaves
 * out what changes when the rest of the class does: positions in the constant pool, lines, and the numbers of the
 * lambdas inside it. It is part of the format of saves.
 */
final class LambdaBodies {
    /** javac's {@code lambda$begin$1f3a$2}, Eclipse's {@code lambda$2}, and Kotlin's {@code begin$lambda$2}. */
    private static final Pattern NUMBERED = Pattern.compile("(.*\\$)?lambda[$-](.*[$-])?\\d{1,9}");

    private static final int LDC = 18;
    private static final int LDC_W = 19;
    private static final int IINC = 132;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int WIDE = 196;

    /**
     * What follows each opcode: a digit counts plain bytes; {@code c} is a constant's index, which {@code d} and
     * {@code e} follow with one and two bytes; {@code j} and {@code w} are short and long jumps; {@code ?} varies.
     */
    private static final String OPERANDS = "0".repeat(16) + "12?cc11111" + "0".repeat(28) + "11111" + "0".repeat(73)
            + "2" + "0".repeat(20) + "j".repeat(16) + "1??000000ccccccceec1c00cc00?djjww";

    private final ClassFile file;
    private final UnaryOperator<String> classNames;
    private final Map<ClassFile.Method, Long> checksums = new IdentityHashMap<>();
    private @Nullable LambdaSites sites;

    private LambdaBodies(ClassFile file, UnaryOperator<String> classNames) {
        this.file = file;
        this.classNames = classNames;
    }

    record Body(String method, String signature, long checksum) {}

    record Use(int opcode, int constant) {}

    static LambdaBodies of(Class<?> type) {
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (in == null) {
                throw new IOException("there is none");
            }
            return new LambdaBodies(new ClassFile(in.readAllBytes()), UnaryOperator.identity());
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "the lambdas of " + type.getName()
                            + " cannot be told apart without its class file; use a method reference or a class",
                    e);
        }
    }

    static boolean isNumbered(String method) {
        return method.length() < 1000 && NUMBERED.matcher(method).matches();
    }

    /** The same lambdas, with the checksums that they had when the classes in their code had other names. */
    LambdaBodies withClassNames(UnaryOperator<String> renames) {
        return new LambdaBodies(file, renames);
    }

    /** The lambdas whose names differ from this one in the number at most. */
    List<Body> familyOf(String method) {
        String family = withoutNumber(method);
        return file.methods().stream()
                .filter(other ->
                        isNumbered(other.name()) && withoutNumber(other.name()).equals(family))
                .map(this::bodyOf)
                .toList();
    }

    /** Null if the class has no such method with code. */
    @Nullable
    Body find(String method, String signature) {
        return file.methods().stream()
                .filter(each -> each.name().equals(method) && each.signature().equals(signature))
                .map(this::bodyOf)
                .findFirst()
                .orElse(null);
    }

    LambdaSites sites() {
        if (sites == null) {
            sites = new LambdaSites(file);
        }
        return sites;
    }

    /** The instructions of a method that name a constant. */
    static List<Use> usesIn(ClassFile.Method method) {
        ByteBuffer code = method.code();
        List<Use> uses = new ArrayList<>();
        while (code.hasRemaining()) {
            int opcode = Byte.toUnsignedInt(code.get(code.position()));
            appendInstruction(code, new StringBuilder(), new ArrayList<>(), index -> {
                uses.add(new Use(opcode, index));
                return "";
            });
        }
        return uses;
    }

    private Body bodyOf(ClassFile.Method method) {
        return new Body(method.name(), method.signature(), checksumOf(method));
    }

    private static String withoutNumber(String method) {
        return method.substring(0, Math.max(method.lastIndexOf('$'), method.lastIndexOf('-')) + 1);
    }

    private long checksumOf(ClassFile.Method method) {
        // The entry ends the recursion, should a compiler ever make a lambda refer to itself.
        Long known = checksums.putIfAbsent(method, 0L);
        if (known != null) {
            return known;
        }
        CRC32 sum = new CRC32();
        sum.update(classNames.apply(listingOf(method)).getBytes(StandardCharsets.UTF_8));
        checksums.put(method, sum.getValue());
        return sum.getValue();
    }

    /** Jumps count instructions, not bytes, since {@code ldc} grows by a byte in a class with many constants. */
    private String listingOf(ClassFile.Method method) {
        ByteBuffer code = method.code();
        StringBuilder text = new StringBuilder();
        List<Integer> targets = new ArrayList<>();
        int[] instructionAt = new int[code.limit() + 1];
        for (int count = 1; code.hasRemaining(); count++) {
            appendInstruction(code, text, targets, this::constant);
            instructionAt[code.position()] = count;
        }
        for (ClassFile.Handler handler : method.handlers()) {
            targets.addAll(List.of(handler.start(), handler.end(), handler.target()));
            text.append(handler.type() == 0 ? "finally" : constant(handler.type()));
        }
        targets.forEach(target -> text.append(' ').append(instructionAt[target]));
        return text.toString();
    }

    private static void appendInstruction(
            ByteBuffer code, StringBuilder text, List<Integer> targets, IntFunction<String> constants) {
        int start = code.position();
        int opcode = Byte.toUnsignedInt(code.get());
        text.append('\n').append(opcode == LDC_W ? LDC : opcode).append(' ');
        char operands = OPERANDS.charAt(opcode);
        int plainBytes = 0;
        if (opcode == LDC) {
            text.append(constants.apply(Byte.toUnsignedInt(code.get())));
        } else if (opcode == WIDE) {
            plainBytes = Byte.toUnsignedInt(code.get(start + 1)) == IINC ? 5 : 3;
        } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
            code.position((start + 4) & ~3);
            targets.add(start + code.getInt());
            int low = opcode == TABLESWITCH ? code.getInt() : 1;
            for (int i = 0, last = code.getInt() - low; i <= last; i++) {
                text.append(opcode == TABLESWITCH ? low + i : code.getInt()).append(' ');
                targets.add(start + code.getInt());
            }
        } else if (operands == 'j' || operands == 'w') {
            targets.add(start + (operands == 'j' ? code.getShort() : code.getInt()));
        } else if (operands >= 'c') {
            text.append(constants.apply(code.getChar()));
            plainBytes = operands - 'c';
        } else {
            plainBytes = operands - '0';
        }
        for (int i = 0; i < plainBytes; i++) {
            text.append(' ').append(code.get());
        }
    }

    private String constant(int index) {
        return file.constant(
                index,
                (name, signature) -> file.methods().stream()
                        .filter(method ->
                                method.name().equals(name) && method.signature().equals(signature) && isNumbered(name))
                        .map(method -> "lambda " + checksumOf(method))
                        .findFirst()
                        .orElse(name));
    }
}
