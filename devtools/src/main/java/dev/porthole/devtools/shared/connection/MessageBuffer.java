package dev.porthole.devtools.shared.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.regex.Pattern;

/** Collects one message from the browser. A page decides how long it is, so this keeps it from filling the heap. */
final class MessageBuffer extends ByteArrayOutputStream {
    /** The longest URL that the browser loads. Far less is kept of a console message. */
    static final int LONGEST_TEXT = 2 * 1024 * 1024;

    static final int LONGEST_MESSAGE = 64 * 1024 * 1024;

    /** Enough to hold a message's id or method. */
    private static final int HEAD = 64;

    private static final Pattern QUOTES_THE_PAGE = Pattern.compile(
            "\\{\"method\":\"(Runtime\\.(consoleAPICalled|exceptionThrown)|Network\\.(requestWillBeSent|responseReceived))\"");

    private boolean cutsTexts;
    private boolean tooLong;
    private boolean inText;
    private boolean escaped;
    private boolean skipping;
    private int textLength;
    private int lastEscape;

    /** Of a message past the limit only the head is kept, which cannot be parsed, and so fails its call. */
    void append(byte[] bytes, int offset, int length) {
        if (cutsTexts) {
            for (int i = offset; i < offset + length; i++) {
                appendUnlessCut(bytes[i]);
            }
        } else if (!tooLong) {
            write(bytes, offset, length);
            if (count > LONGEST_TEXT
                    && QUOTES_THE_PAGE.matcher(new String(buf, 0, HEAD, UTF_8)).lookingAt()) {
                byte[] soFar = toByteArray();
                reset();
                cutsTexts = true;
                append(soFar, 0, soFar.length);
            }
        }
        if (count > LONGEST_MESSAGE) {
            cutsTexts = false;
            tooLong = true;
            count = HEAD;
        }
    }

    private void appendUnlessCut(byte next) {
        if (next == '"' && !escaped) {
            inText = !inText;
            skipping = false;
            textLength = 0;
            lastEscape = 0;
        }
        escaped = next == '\\' && !escaped;
        if (escaped) {
            lastEscape = textLength;
        }
        // An escape is at most six bytes long, and is kept whole or not at all.
        skipping |= inText && textLength > LONGEST_TEXT && (escaped || textLength - lastEscape >= 6);
        if (!skipping) {
            write(next);
            textLength++;
        }
    }
}
