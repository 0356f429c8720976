package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file that a person typed, in whichever encoding their editor saved it. */
public final class TextFileReader {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private TextFileReader() {}

    /**
     * The text of a UTF-8, UTF-16 or Windows-1252 file, without a byte-order mark and with line feeds for line ends.
     *
     * @throws PortholeException {@code FILE_ERROR} if it cannot be read or is no text; {@code LIMIT_EXCEEDED} if it has
     *     more than {@code largest} bytes
     */
    public static String read(Path file, int largest) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(largest + 1);
        } catch (IOException e) {
            String cause = Files.exists(file) ? "it is no file that this user may read" : "there is no such file";
            throw new PortholeException(ErrorCode.FILE_ERROR, "Cannot read " + file + ": " + cause + ".", e);
        }
        if (bytes.length > largest) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    file + " is larger than the limit of " + largest / 1024 + " KiB. Split it.");
        }
        String text = new String(bytes, charsetOf(bytes));
        if (text.indexOf('\0') >= 0) {
            throw new PortholeException(ErrorCode.FILE_ERROR, file + " is not plain text. Save it as text, in UTF-8.");
        }
        return (text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** The encoding that {@link #read} takes these bytes to have. */
    public static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }
}
