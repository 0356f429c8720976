package dev.porthole.mcp.internal.tool;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.port.Bytes;
import dev.porthole.port.Size;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Measures and scales PNG and JPEG pictures. A model's API refuses a whole request that holds one too large. */
public final class Pictures {
    /** The strictest of those limits, which holds for a request with many pictures. */
    private static final double LONGEST_SIDE = 2_000;

    /** 5 MB in Base64. */
    private static final int MOST_BYTES = 3_750_000;

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private Pictures() {}

    /** A reply with the picture. If that has to be scaled down, the original is saved, and the reply says where. */
    public static ToolResult reply(Agent agent, Bytes picture, String format, String text) {
        Bytes fitted = fitted(picture);
        String type = "image/" + format;
        if (fitted.equals(picture)) {
            return ToolResult.picture(picture, type, text);
        }
        Size from = sizeOf(picture);
        Size to = sizeOf(fitted);
        String note = "It is scaled from %dx%d to %dx%d. To read small text, take a picture of a part. The original: %s"
                .formatted(
                        from.width(),
                        from.height(),
                        to.width(),
                        to.height(),
                        agent.savedFiles().keep("screenshot." + format, type, picture));
        return ToolResult.picture(fitted, type, text + "\n" + note);
    }

    /** The picture itself, or a smaller one that a model takes. */
    public static Bytes fitted(Bytes picture) {
        Size size = sizeOf(picture);
        double factor = Math.min(1, LONGEST_SIDE / Math.max(size.width(), size.height()));
        Bytes fitted = scaled(picture, factor);
        while (fitted.size() > MOST_BYTES) {
            factor *= 0.7;
            fitted = scaled(picture, factor);
        }
        return fitted;
    }

    public static Size sizeOf(Bytes picture) {
        return read(picture, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    /** In the same format. */
    public static Bytes scaled(Bytes picture, double factor) {
        if (factor == 1) {
            return picture;
        }
        return read(picture, reader -> {
            var image = new BufferedImage(
                    (int) Math.max(1, Math.round(reader.getWidth(0) * factor)),
                    (int) Math.max(1, Math.round(reader.getHeight(0) * factor)),
                    BufferedImage.TYPE_INT_RGB);
            // Interpolation uses no more than twice the final size, and a whole tall page would fill the heap.
            int step = (int) Math.max(1, 0.5 / factor);
            ImageReadParam thinned = reader.getDefaultReadParam();
            thinned.setSourceSubsampling(step, step, 0, 0);
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(reader.read(0, thinned), 0, 0, image.getWidth(), image.getHeight(), null);
            pen.dispose();
            var bytes = new ByteArrayOutputStream();
            try (var out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, reader.getFormatName(), out);
            }
            return Bytes.of(bytes.toByteArray());
        });
    }

    private static <T> T read(Bytes picture, Reading<T> reading) {
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture.toArray()))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in);
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
