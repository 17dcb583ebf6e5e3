package dev.detent.cli.project;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Describes a file system error in words, since several exceptions have only a path as their message. */
final class FileErrorText {
    private FileErrorText() {}

    static String of(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof AccessDeniedException) {
            return "you have no access to " + message;
        }
        if (failure instanceof FileAlreadyExistsException) {
            return message + " is in the way";
        }
        return failure instanceof NoSuchFileException ? message + " is not there, or cannot be made" : message;
    }
}
