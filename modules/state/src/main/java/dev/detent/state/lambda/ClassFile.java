package dev.detent.state.lambda;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The constants and methods of a class that the JVM has accepted (The Java Virtual Machine Specification, 4). */
final class ClassFile {
    private static final int UTF8 = 1;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    private static final int DYNAMIC = 17;
    private static final int INVOKE_DYNAMIC = 18;

    private final ByteBuffer bytes;
    private final int[] constantOffsets;
    private final List<Method> methods = new ArrayList<>();
    /** For each bootstrap method, the indices of its handle and its arguments. */
    private final List<int[]> bootstraps = new ArrayList<>();

    ClassFile(byte[] content) {
        bytes = ByteBuffer.wrap(content).position(8);
        constantOffsets = new int[bytes.getChar()];
        int index = 1;
        while (index < constantOffsets.length) {
            constantOffsets[index] = bytes.position();
            int tag = bytes.get();
            skip(sizeOfConstant(tag));
            index += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
        skip(6);
        skip(2 * bytes.getChar());
        readMembers();
        readMembers();
        ByteBuffer table = findAttribute("BootstrapMethods");
        for (int left = table == null ? 0 : table.getChar(); table != null && left > 0; left--) {
            int handle = table.getChar();
            int[] indices = new int[table.getChar() + 1];
            for (int i = 0; i < indices.length; i++) {
                indices[i] = i == 0 ? handle : table.getChar();
            }
            bootstraps.add(indices);
        }
    }

    /** An entry of a method's exception table. {@code type} is a constant's index, or 0. */
    record Handler(int start, int end, int target, int type) {}

    /** A method that has code. */
    record Method(String name, String signature, ByteBuffer attribute) {
        ByteBuffer code() {
            return attribute.slice(8, attribute.getInt(4));
        }

        List<Handler> handlers() {
            ByteBuffer table = attribute.duplicate().position(8 + attribute.getInt(4));
            List<Handler> handlers = new ArrayList<>();
            for (int left = table.getChar(); left > 0; left--) {
                handlers.add(new Handler(table.getChar(), table.getChar(), table.getChar(), table.getChar()));
            }
            return handlers;
        }
    }

    /** A field or a method that some code uses. */
    record Member(String owner, String name, String signature) {}

    /** What an {@code invokedynamic} makes a lambda of. {@code kind} is that of the method's handle. */
    record LambdaTarget(Member method, int kind, String functionalInterface) {}

    Member member(int index) {
        int at = constantOffsets[index] + 1;
        int nameAndType = constantOffsets[bytes.getChar(at + 2)] + 1;
        return new Member(
                text(bytes.getChar(constantOffsets[bytes.getChar(at)] + 1)),
                text(bytes.getChar(nameAndType)),
                text(bytes.getChar(nameAndType + 2)));
    }

    /** Null if the constant of an {@code invokedynamic} does something else, such as joining strings. */
    @Nullable
    LambdaTarget lambdaTarget(int index) {
        int at = constantOffsets[index] + 1;
        int[] bootstrap = bootstraps.get(bytes.getChar(at));
        if (bootstrap.length < 3 || bytes.get(constantOffsets[bootstrap[2]]) != METHOD_HANDLE) {
            return null;
        }
        int handle = constantOffsets[bootstrap[2]] + 1;
        String factory = text(bytes.getChar(constantOffsets[bytes.getChar(at + 2)] + 3));
        String made = factory.substring(factory.indexOf(')') + 1).replaceAll("^L|;$", "");
        return new LambdaTarget(member(bytes.getChar(handle + 1)), bytes.get(handle), made);
    }

    List<Method> methods() {
        return methods;
    }

    /** The binary names of the classes that it refers to. */
    List<String> classNames() {
        return Arrays.stream(constantOffsets)
                .filter(at -> at > 0 && bytes.get(at) == CLASS)
                .mapToObj(at -> text(bytes.getChar(at + 1)).replace('/', '.'))
                .toList();
    }

    /** A constant as text with no indices in it. {@code memberNames} gives the text for a name and a signature. */
    String constant(int index, BinaryOperator<String> memberNames) {
        int at = constantOffsets[index] + 1;
        int tag = bytes.get(at - 1);
        return tag + ":"
                + switch (tag) {
                    case UTF8 -> text(index);
                    case INTEGER, FLOAT -> Integer.toString(bytes.getInt(at));
                    case LONG, DOUBLE -> Long.toString(bytes.getLong(at));
                    case FIELD, METHOD, INTERFACE_METHOD ->
                        constant(bytes.getChar(at), memberNames) + " " + constant(bytes.getChar(at + 2), memberNames);
                    case NAME_AND_TYPE -> {
                        String signature = text(bytes.getChar(at + 2));
                        yield memberNames.apply(text(bytes.getChar(at)), signature) + " " + signature;
                    }
                    case METHOD_HANDLE -> bytes.get(at) + " " + constant(bytes.getChar(at + 1), memberNames);
                    case DYNAMIC, INVOKE_DYNAMIC ->
                        Arrays.stream(bootstraps.get(bytes.getChar(at)))
                                .mapToObj(part -> constant(part, memberNames))
                                .collect(Collectors.joining(
                                        " ", "", " " + constant(bytes.getChar(at + 2), memberNames)));
                    default -> text(bytes.getChar(at));
                };
    }

    private int sizeOfConstant(int tag) {
        return switch (tag) {
            case UTF8 -> 2 + bytes.getChar(bytes.position());
            case LONG, DOUBLE -> 8;
            case INTEGER, FLOAT, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, DYNAMIC, INVOKE_DYNAMIC -> 4;
            case METHOD_HANDLE -> 3;
            default -> 2;
        };
    }

    /** Reads the fields or the methods, which have the same layout. */
    private void readMembers() {
        for (int left = bytes.getChar(); left > 0; left--) {
            skip(2);
            String name = text(bytes.getChar());
            String signature = text(bytes.getChar());
            ByteBuffer code = findAttribute("Code");
            if (code != null) {
                methods.add(new Method(name, signature, code));
            }
        }
    }

    /** Reads past a table of attributes. */
    private @Nullable ByteBuffer findAttribute(String name) {
        ByteBuffer found = null;
        for (int left = bytes.getChar(); left > 0; left--) {
            boolean wanted = text(bytes.getChar()).equals(name);
            int length = bytes.getInt();
            found = wanted ? bytes.slice(bytes.position(), length) : found;
            skip(length);
        }
        return found;
    }

    private String text(int index) {
        int at = constantOffsets[index] + 1;
        try {
            return new DataInputStream(new ByteArrayInputStream(bytes.array(), at, bytes.limit() - at)).readUTF();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void skip(int count) {
        bytes.position(bytes.position() + count);
    }
}
