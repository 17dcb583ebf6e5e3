package dev.detent.plugin.window.glfw;

import dev.detent.world.InputFeed;
import dev.detent.world.Key;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Sends a window's keys and typed text to the input feed. GLFW itself releases held keys when the focus is lost. */
final class GlfwKeyboard {
    private GlfwKeyboard() {}

    static void listen(long window, InputFeed feed) {
        GLFW.glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> {
            Key key = keyOf(code);
            if (key != null && action == GLFW.GLFW_PRESS) {
                feed.press(key);
            } else if (key != null && action == GLFW.GLFW_RELEASE) {
                feed.release(key);
            }
        });
        GLFW.glfwSetCharCallback(window, (source, character) -> {
            if (Character.isValidCodePoint(character)) {
                feed.type(Character.toString(character));
            }
        });
    }

    static @Nullable Key keyOf(int code) {
        if (code >= GLFW.GLFW_KEY_A && code <= GLFW.GLFW_KEY_Z) {
            return Key.valueOf(Character.toString(code));
        }
        if (code >= GLFW.GLFW_KEY_0 && code <= GLFW.GLFW_KEY_9) {
            return Key.valueOf("DIGIT_" + (code - GLFW.GLFW_KEY_0));
        }
        if (code >= GLFW.GLFW_KEY_KP_0 && code <= GLFW.GLFW_KEY_KP_9) {
            return Key.valueOf("KEYPAD_" + (code - GLFW.GLFW_KEY_KP_0));
        }
        if (code >= GLFW.GLFW_KEY_F1 && code <= GLFW.GLFW_KEY_F12) {
            return Key.valueOf("F" + (code - GLFW.GLFW_KEY_F1 + 1));
        }
        return switch (code) {
            case GLFW.GLFW_KEY_SPACE -> Key.SPACE;
            case GLFW.GLFW_KEY_ENTER -> Key.ENTER;
            case GLFW.GLFW_KEY_ESCAPE -> Key.ESCAPE;
            case GLFW.GLFW_KEY_TAB -> Key.TAB;
            case GLFW.GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
            case GLFW.GLFW_KEY_INSERT -> Key.INSERT;
            case GLFW.GLFW_KEY_DELETE -> Key.DELETE;
            case GLFW.GLFW_KEY_HOME -> Key.HOME;
            case GLFW.GLFW_KEY_END -> Key.END;
            case GLFW.GLFW_KEY_PAGE_UP -> Key.PAGE_UP;
            case GLFW.GLFW_KEY_PAGE_DOWN -> Key.PAGE_DOWN;
            case GLFW.GLFW_KEY_LEFT -> Key.LEFT;
            case GLFW.GLFW_KEY_RIGHT -> Key.RIGHT;
            case GLFW.GLFW_KEY_UP -> Key.UP;
            case GLFW.GLFW_KEY_DOWN -> Key.DOWN;
            case GLFW.GLFW_KEY_LEFT_SHIFT -> Key.LEFT_SHIFT;
            case GLFW.GLFW_KEY_LEFT_CONTROL -> Key.LEFT_CONTROL;
            case GLFW.GLFW_KEY_LEFT_ALT -> Key.LEFT_ALT;
            case GLFW.GLFW_KEY_LEFT_SUPER -> Key.LEFT_SUPER;
            case GLFW.GLFW_KEY_RIGHT_SHIFT -> Key.RIGHT_SHIFT;
            case GLFW.GLFW_KEY_RIGHT_CONTROL -> Key.RIGHT_CONTROL;
            case GLFW.GLFW_KEY_RIGHT_ALT -> Key.RIGHT_ALT;
            case GLFW.GLFW_KEY_RIGHT_SUPER -> Key.RIGHT_SUPER;
            case GLFW.GLFW_KEY_CAPS_LOCK -> Key.CAPS_LOCK;
            case GLFW.GLFW_KEY_SCROLL_LOCK -> Key.SCROLL_LOCK;
            case GLFW.GLFW_KEY_NUM_LOCK -> Key.NUM_LOCK;
            case GLFW.GLFW_KEY_PRINT_SCREEN -> Key.PRINT_SCREEN;
            case GLFW.GLFW_KEY_PAUSE -> Key.PAUSE;
            case GLFW.GLFW_KEY_MENU -> Key.MENU;
            case GLFW.GLFW_KEY_APOSTROPHE -> Key.APOSTROPHE;
            case GLFW.GLFW_KEY_COMMA -> Key.COMMA;
            case GLFW.GLFW_KEY_MINUS -> Key.MINUS;
            case GLFW.GLFW_KEY_PERIOD -> Key.PERIOD;
            case GLFW.GLFW_KEY_SLASH -> Key.SLASH;
            case GLFW.GLFW_KEY_SEMICOLON -> Key.SEMICOLON;
            case GLFW.GLFW_KEY_EQUAL -> Key.EQUAL;
            case GLFW.GLFW_KEY_LEFT_BRACKET -> Key.LEFT_BRACKET;
            case GLFW.GLFW_KEY_BACKSLASH -> Key.BACKSLASH;
            case GLFW.GLFW_KEY_RIGHT_BRACKET -> Key.RIGHT_BRACKET;
            case GLFW.GLFW_KEY_GRAVE_ACCENT -> Key.GRAVE_ACCENT;
            case GLFW.GLFW_KEY_KP_DECIMAL -> Key.KEYPAD_DECIMAL;
            case GLFW.GLFW_KEY_KP_DIVIDE -> Key.KEYPAD_DIVIDE;
            case GLFW.GLFW_KEY_KP_MULTIPLY -> Key.KEYPAD_MULTIPLY;
            case GLFW.GLFW_KEY_KP_SUBTRACT -> Key.KEYPAD_SUBTRACT;
            case GLFW.GLFW_KEY_KP_ADD -> Key.KEYPAD_ADD;
            case GLFW.GLFW_KEY_KP_ENTER -> Key.KEYPAD_ENTER;
            case GLFW.GLFW_KEY_KP_EQUAL -> Key.KEYPAD_EQUAL;
            default -> null;
        };
    }
}
