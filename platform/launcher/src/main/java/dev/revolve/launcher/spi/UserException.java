package dev.revolve.launcher.spi;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** A failure that the user can mend. Its message gives the cause and the remedy, and is shown without a stack trace. */
public class UserException extends RuntimeException {
    public UserException(String message) {
        super(message);
    }

    public UserException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** A file operation failed. {@code action} is like "write the screenshot". */
    public static UserException cannot(String action, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException e -> e.getFile() + " does not exist. Check the path";
            case AccessDeniedException e -> "permission for " + e.getFile() + " is denied. Check its owner and mode";
            case FileAlreadyExistsException e -> "a file is in the way at " + e.getFile() + ". Choose another path";
            case CharacterCodingException _ -> "it is not UTF-8 text. Save it as UTF-8";
            case IOException e when isFullDisk(e) -> "the disk is full. Free some space on it";
            default -> cause.getMessage() + ". Check the path and the free space";
        };
        return new UserException("Can't " + action + ": " + reason + ".", cause);
    }

    private static boolean isFullDisk(IOException failure) {
        return String.valueOf(failure.getMessage()).matches("(?s).*(No space left|not enough space|quota exceeded).*");
    }

    /** What to show a user of any failure. */
    public static String describe(Throwable failure) {
        return failure instanceof UserException ? String.valueOf(failure.getMessage()) : failure.toString();
    }
}
